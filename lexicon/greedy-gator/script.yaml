# For a grown-up who reads Greedy Gator aloud, or follows it on the page.

topics:
  everyday:
    [beside, licks, lips, pokes, polite, rise, send]

lines:
  acting.gator: deep, slow and hungry
  acting.monkeys: cheeky and bouncy
  acting.parrots: squawky and proud
  acting.splashed: with a big splash
  acting.leapt: with a swoop
  acting.home: joyfully
  acting.target: in a low voice

  aim.ask@read:
    - "The gator licks his lips. {Offer}?"
    - "Up pokes a hungry nose. {Offer}?"
    - "The jungle holds its breath. {Offer}?"

  chat (chat):
    - "What do you think the gator had for breakfast?"
    - "What would you carry over a wobbly bridge?"
    - "How would you dry a wet monkey?"
    - "What would you teach a parrot to say?"
    - "What sound does a hungry tummy make?"
    - "What else do you think lives in the river?"
    - "What would you give the gator for his birthday?"
    - "How do you think the jungle smells?"

  caption.team.monkeys: Monkeys
  caption.team.parrots: Parrots
  result.monkeys: "The monkeys won!"
  result.parrots: "The parrots won!"

