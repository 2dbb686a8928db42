title: The baby seahorse
teaser: "Next time, a baby seahorse needs us."
opening: "A baby seahorse needs to get home to the island. <daisy> Hold on to my hair, little one."
won: "The baby snuggles up to his daddy. <daisy> Sleep well."
lost: "The baby is home by bedtime. <witch> I kept his daddy company."

words:
  seahorse: "A seahorse is a tiny fish, with a head like a horse's and a curly tail."

questions:
  - who: daisy
    ask: "The baby is far from home. How does he feel?"
    simpler: "Is he scared, or happy?"
    replies:
      scared, worried, frightened, afraid, nervous, scary: "A little, I think. I'll cuddle him."
      happy, glad, good, great, excited, fine, brave, safe: "That's because he's with us."
      sad, upset, bad, unhappy, lonely, crying, cry: "I think so too. We'll soon be there."
      tired, sleepy, hungry: "Poor thing. We'll look after him."
    otherwise: "Maybe so. I'll keep him close."
  - who: bubbles
    ask: "How can I make the baby laugh?"
    simpler: "Tickle him, or sing to him?"
    replies:
      tickle, tickles, tickling: "Tickle, tickle! It's working!"
      sing, song, singing: "La, la, burp! He liked that."
      face, faces, peekaboo, boo: "Boo! Oh, he's giggling."
      joke, noise, noises, silly, funny, dance: "Being silly is my best thing!"
    otherwise: "Hmm! I'll do my wobbly voice too."
  - who: coco
    ask: "What's your favourite animal?"
    simpler: "A dog, or a cat?"
    replies:
      dog, puppy, doggy, puppies: "Woof! We only have dogfish here."
      cat, kitten, kitty: "Meow! I know a catfish."
      lion, tiger, cheetah, bear, dinosaur: "Roar! That's a brave choice."
      horse, pony, unicorn: "Giddy up! I ride a seahorse."
      dolphin, fish, shark, whale, turtle, seahorse, octopus: "One of my own neighbours!"
      bunny, rabbit, hamster: "So soft and furry!"
    otherwise: "Thanks for telling me! Mine is the shark."
