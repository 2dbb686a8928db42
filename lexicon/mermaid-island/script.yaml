# For a grown-up who reads Mermaid Island aloud, or corrects its position.

topics:
  everyday:
    [dreams, eat, hitches, huff, mark, met, pack, puff, skirt, slows, tick]

lines:
  acting.bubbles: giggly and quick
  acting.daisy: soft and dreamy
  acting.coco: bold and bright
  acting.witch: creaky and silly, never scary
  acting.spun.witch: with a pretend gasp
  acting.swam: counting along together
  acting.passed: in a whisper
  acting.crossed: with a big swoop
  acting.found: full of wonder
  acting.home: joyfully
  acting.caught: lightly, as a silly mishap
  acting.bumped: lightly, as a silly mishap
  acting.danger: urgently
  acting.pushed: with a flourish

  spun@read:
    - "Round and round goes the spinner, and it stops on {number}!"
    - "The spinner whirls, and slows, and lands on {number}!"
    - "Away goes the spinner. It wobbles, it waits, and it's a {number}!"
    - "The mermaids hold their breath. The spinner says {number}!"
    - "Tick, tick, tick goes the spinner, and there's a {number}!"
  spun.witch@read:
    - "Round and round goes the spinner, and oh dear, it's the Sea Witch!"
    - "The spinner slows, and somebody squelches. It's the Sea Witch!"
    - "The little fish all hide, because the spinner has found the Sea Witch!"
  solo.ask@read:
    - "The sea goes quiet, and everybody waits. It's your turn to spin, {player}!"
    - "Only the spinner knows what comes next. Say spin when you like, {player}!"
    - "The mermaids are ready when you are. Give the word to spin, {player}!"
  spin.ask@read:
    - "The sea goes quiet, and everybody waits. It's your turn to spin, {player}!"
    - "Now the spinner floats over to {player}. Say spin when you like!"
    - "The mermaids turn to you. Give the word to spin, {player}!"
  swim.ask@read: ["Now you must choose. Who shall swim: {options}?", "They all want to go! Who will it be: {options}?"]
  crept.still@read: ["She takes one slow, soggy step, and she is still at {place}.", "She hitches up her skirt for one step, still at {place}."]
  crept.now@read: ["She takes one slow, soggy step, and there she is at {place}.", "With a huff and a puff, she steps into {place}."]

  result.mermaids: "We won!"
  result.witch: "The witch won this time."
  spun already.witch: "The spinner shows the witch."

  correction.off-the-board (notice, control): "That space is past the island."
  correction.witch-on-start (notice, control): "The witch never stands on Start."
  correction.mermaid-on-witch (notice, control): "A mermaid can't share a space with the witch. If they have met, put the mermaid on Start."
  correction.both-won (notice, control): "The witch and all three mermaids can't be on the island together. Whoever got there first has won."
  correction.no-wand-there (notice, control): "No wand lies on that space of this board."
  correction.wand-under-piece (notice, control): "A wand can't lie under a piece. Mark it as gone."
  correction.too-many-wands (notice, control): "That makes more wands than this board has. For each one that the team holds, mark one on the board as gone."
