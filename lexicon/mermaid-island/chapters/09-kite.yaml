title: The runaway kite
teaser: "Next time, we chase a kite."
opening: "The mermaids' kite has blown away to the island. <coco> After it, team!"
won: "There's the kite, up a tree! <coco> You hold the string."
lost: "The witch gives the kite back. <witch> It made a terrible blanket."

words:
  kite: "A kite is a light toy on a long string. The wind lifts it into the sky."

questions:
  - who: coco
    ask: "What blew our kite away?"
    simpler: "The wind, or a whale?"
    replies:
      wind, windy, storm, air, breeze: "Yes! It went whoosh."
      whale: "A whale could! But this was the wind."
      witch: "Not this time! It was the wind."
    otherwise: "Thanks for your guess. It was a big gust of wind!"
  - who: daisy
    ask: "Where would you go, if you could fly?"
    simpler: "To the moon, or to the beach?"
    replies:
      moon, space, stars, sun: "So high! Say hello to the stars."
      beach, sea, seaside, island, ocean: "Then you could visit me."
      sky, clouds, cloud, rainbow: "It's lovely and quiet up there."
      park, zoo, playground: "You'd get there so quickly."
    otherwise: "Thank you for telling me. I'd visit a soft cloud."
  - who: bubbles
    ask: "Where do you think our kite has landed?"
    simpler: "In a tree, or in the water?"
    replies:
      tree: "Then the birds can play with it!"
      water, sea, ocean: "Then it's a very flat fish!"
      island, sand, beach: "Then we're going the right way!"
      witch, hat: "She'll think it's a new hat!"
    otherwise: "Could be! I hope it's not in my bed."
