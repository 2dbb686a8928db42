title: The magic seed
teaser: "Next time, we plant a magic seed."
opening: "The mermaids have a magic seed, to plant on the island. <daisy> I wonder what it will be."
won: "Up grows a tree of bells! <daisy> It's playing your name."
lost: "A shady tree grows over the witch. <witch> Perfect for a nap."

questions:
  - who: daisy
    ask: "What do you think our seed will grow into?"
    simpler: "A flower, or a tree?"
    replies:
      flower, sunflower, rose: "I hope it smells sweet."
      tree: "Then the birds can live in it."
      beanstalk, plant: "Right up to the clouds, perhaps."
      sweets, candy, chocolate, lollipop: "That would be a tasty garden."
    otherwise: "We'll soon find out. Magic seeds can be anything."
  - who: coco
    ask: "What does a seed need, to help it grow?"
    simpler: "Water, or shoes?"
    replies:
      water, rain: "Yes! We've got plenty of that."
      shoes: "Ha! It has no feet. It needs water!"
      sun, sunshine, light, sunlight: "Yes! The island is full of it."
      soil, dirt, mud, earth: "Yes! I'll dig the hole."
    otherwise: "Thank you! It needs water and sunshine!"
  - who: bubbles
    ask: "Which fruit do you like best?"
    simpler: "Apples, or bananas?"
    replies:
      apples, apple: "Crunch! That's a noisy one."
      bananas, banana: "I use mine as a telephone!"
      strawberry, strawberries, grapes, blueberries, raspberries: "I can fit six in my mouth!"
      orange, mango, watermelon, melon, pineapple, peach: "So juicy! It runs down my chin."
    otherwise: "Thanks for telling me! I like coconuts. Bonk!"
