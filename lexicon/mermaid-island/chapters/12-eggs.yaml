title: The turtle eggs
teaser: "Next time, the turtle eggs hatch."
opening: "The turtle eggs on the island are about to hatch. <daisy> Let's be there to say hello."
won: "Crack! Out come six tiny turtles. <daisy> Welcome to the world."
lost: "The babies climb on the witch. <witch> They think I'm their granny."

questions:
  - who: daisy
    ask: "What is inside the eggs?"
    simpler: "Baby turtles, or baby ducks?"
    replies:
      turtles, turtle, baby turtles: "Yes, as small as your hand."
      ducks, duck, baby ducks, chicks, chick, birds, chicken: "Those come from eggs too. Ours are turtles."
    otherwise: "Thanks for your guess. They're tiny baby turtles."
  - who: bubbles
    ask: "What sound will the eggs make when they open?"
    simpler: "Crack, or boing?"
    replies:
      crack, cracking, crunch, snap: "Crack! And out pops a nose."
      boing: "Boing! Bouncy turtles!"
      pop, bang, boom: "Pop! That would make me jump."
      tap, peep, cheep, squeak: "Shh! I think I hear it."
    otherwise: "Could be! I think they'll go tap, tap, crack."
  - who: coco
    ask: "What could we teach the baby turtles?"
    simpler: "To swim, or to sing?"
    replies:
      swim, swimming, dive: "Yes! Flippers ready, little ones!"
      sing, singing, song, dance: "They can join our show!"
      walk, crawl, run: "Slow and steady, then!"
      count, read, talk, numbers: "They'll be so clever!"
    otherwise: "Thanks! I'll teach them my double flip."
