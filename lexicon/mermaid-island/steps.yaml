# Mermaid Island's first two steps, which have no witch, and its prompts.

phrases:
  # To a very young child, "again" means do it again.
  any swim: [swim, again, more, uh oh, +spin]

lines:
  lesson.mermaid.swim: "Let's help mermaids {bubbles}, {daisy} and {coco} swim home!"
  lesson.any swim (control): "Say anything, and a mermaid swims."
  lesson.any swim@sound: "Make any sound, and a mermaid swims."
  lesson.any swim@switch: "Press, and a mermaid swims."
  lesson.any swim@keys: "Press Enter, and a mermaid swims."
  any swim.ask (question): ["{call} Your turn!", "{call} Ready?"]
  any swim.help: "Any answer makes a mermaid swim."
  first swim: ["{who} swims!", "Go, {who}!"]
  lesson.mermaid.short map: "Each tap is an empty space. You'll hear each mermaid's own sound on the way."
  no witch: "There's no witch in this sea, so we need no wands."
  standing.no witch: "We're all one team, and we can't lose."
  rule.win.no witch: "Swim all three mermaids to the island. Then we all win together."
  step.offer.printed: "There's the little lagoon, where we race the silly Sea Witch."
  offer.bigger sea: "There's a bigger sea."
  offer.smaller sea: "There's a smaller sea."

  could.onward: ["{who} has a good swim ahead.", "It's a good spin for {who}.", "This one suits {who}."]

  # The stakes of each swim, with none favoured
  stake.home: "{who} can get home."
  stake.bridge: "{who} can reach a bridge."
  stake.escape: "{who} has the witch right behind her."
  stake.wand: "{who} can find a wand."
  stake.last: "{who} is last."
  stake.middle: "{who} is in the middle."
  stake.front: "{who} is in front."

  # A rescue that was nobody's own idea
  credit.saved.team: ["The magic saved {who}!", "We saved {who}!"]
  credit.held.team: ["The magic kept her off the island!", "We're still playing!"]
