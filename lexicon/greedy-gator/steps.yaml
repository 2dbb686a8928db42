# Greedy Gator for children at different steps.

phrases:
  any roll: [roll, go, again, more, uh oh, +yes]
  one side: [same team, let's be on the same team, can we be on the same side, we want to be on one side, play together, one team]
  two sides: [different teams, play against each other, we want two teams]
  steady.on: [steadier aim, help me aim, no wobbling]
  steady.off: [usual aim, let him wobble]
  steady for: [steadier aim for somebody, steadier aim for the little one, help the little one]
  steady by name: ["steadier aim for {name}", "help {name} aim", "make it easier for {name}"]

fragments: [steady by name]

keywords:
  wants one side:
    [same team, same side, one team, one side, on my team, on my side, on her team, on his team, on your team, join my team, team up,
     be together, be with, be a team, against the computer]
  wants steady for: [steadier aim, steady aim, better aim, wobble less]

asked like:
  yes or no: [one side, two sides]

topics:
  everyday: [mermaid, steadier, witch]

lines:
  lesson.any roll (control): "Say anything, and the gator rolls."
  lesson.any roll@sound: "Make any sound, and the gator rolls."
  lesson.any roll@switch: "Press, and the gator rolls."
  lesson.any roll@keys: "Press Enter, and the gator rolls."
  any roll.ask (question): ["{call} Your turn!", "{call} Ready?"]
  any roll.help: "Any answer makes the gator roll."
  prompt.best: ["I'd say: {label}.", "My pick is: {label}."]
  offer.stronger: "The computer could play better."
  offer.gentler: "The computer could play more gently."
  offer.steady: "The gator could wobble less when you roll."
  offer.wobbly: "The gator could wobble for you, as he does for everybody."
  set.steady.on (control): "The gator will wobble less for you."
  set.steady.off (control): "The gator will wobble for you, as he does for everybody."
  steady.for (control): "The gator will wobble less for {player}."
  steady for.ask (question): "Who gets steadier aim: {options}?"
  steady for.ask@switch: "Who gets steadier aim?"
  steady for.help: "Say that name. To change nothing, say: nobody."
  one side.ask (question): "Shall you all be one team, against the computer?"
  one side.help: "Yes puts you on the same side. No plays on."
  one side.already: "You're all one team already."
  one side.full: "There are too many of you for one team."
  two sides.ask (question): "Shall you play against each other?"
  two sides.help: "Yes makes two teams. No plays on."
  two sides.already: "You're in two teams already."
