title: The pelican's pancakes
teaser: "Next time, there are pancakes."
opening: "The pelican is cooking pancakes on the island. <bubbles> My tummy wants eleven!"
won: "Pancakes for everybody! <bubbles> Mine landed on my head!"
lost: "There are plenty of pancakes left. <witch> They're warm in my hat."

words:
  pelican: "A pelican is a big sea bird, with a beak like a floppy bag."

questions:
  - who: bubbles
    ask: "What do you like on your pancakes?"
    simpler: "Syrup, or bananas?"
    replies:
      syrup, honey, sugar, jam: "So sticky! My fingers get stuck."
      bananas, banana, strawberries, blueberries, berries, fruit, lemon: "Fruity! Yum, yum."
      chocolate, nutella, sprinkles: "Now my tummy is rumbling!"
      butter, cream, ice cream: "All melty! Yum."
    otherwise: "Thanks for telling me! I like pickles on mine."
  - who: coco
    ask: "The pelican flips a pancake too high! Where will it land?"
    simpler: "In the pan, or on his head?"
    replies:
      pan, plate: "What a perfect landing!"
      head, face, nose, beak: "A pancake hat!"
      floor, ground, sand: "The crabs will eat it!"
      water, sea, ocean: "Lunch for a lucky fish!"
      ceiling, roof, tree, sky, moon: "We'll need a ladder!"
    otherwise: "Maybe! I'm ready to catch it!"
  - who: daisy
    ask: "The pelican has cooked all day. How does he feel?"
    simpler: "Is he tired, or happy?"
    replies:
      tired, sleepy, exhausted, hot: "Yes. We can do the washing up."
      happy, glad, good, great, excited, fine, proud: "Yes, he loves feeding his friends."
      hungry: "Then he gets the first one."
    otherwise: "Maybe so. Let's tell him thank you."
