title: The letter in a bottle
teaser: "Next time, there's a mystery."
opening: "A letter in a bottle says: come to the island for a surprise! <coco> I love a mystery!"
won: "The surprise is a water slide! <coco> Me first!"
lost: "It's a water slide! <witch> And I'm stuck. Give me a push!"

questions:
  - who: coco
    ask: "What do you think the surprise is?"
    simpler: "A party, or a present?"
    replies:
      party, cake: "A party! I'd better brush my hair."
      present, toy, gift: "A present! I hope it's big."
      treasure, gold: "Treasure! Explorers love that."
      puppy, dog, kitten, cat, pet: "A pet! I'd teach it to swim."
    otherwise: "Maybe! We'll find out on the island!"
  - who: daisy
    ask: "How do you feel when you wait for a surprise?"
    simpler: "Excited, or worried?"
    replies:
      excited, happy, good, great, glad: "Me too. My tummy is fizzing."
      worried, scared, nervous, shy: "That's all right. This one is a kind surprise."
      bored, impatient, cross, grumpy: "Waiting is hard for me too."
    otherwise: "Thank you for telling me. My tail goes all wiggly."
  - who: bubbles
    ask: "What do you like best at the playground?"
    simpler: "The slide, or the swing?"
    replies:
      slide, sliding: "Whee! I go down backwards."
      swing, swinging: "Higher, higher! I swing on seaweed."
      climbing, climb, bars: "My tail is no good for that!"
      roundabout, seesaw, sand, sandpit: "That sounds like fun!"
    otherwise: "Thanks for telling me! I like rolling down hills."
