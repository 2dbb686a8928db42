# What each answer will do, under its label on the page. See ../common/buttons.yaml.

lines:
  caption.button.board.lagoon: the shortest game
  caption.button.board.classic: a longer game
  caption.button.board.storm: the hardest game
  caption.button.which mermaid: be this mermaid
  caption.button.sequel.bigger sea: a longer game
  caption.button.sequel.smaller sea: a shorter game

  caption.button.spin: "the game spins for {player}"
  caption.button.solo: "the game spins for {player}"
  caption.button.any swim: the game spins and moves
  caption.button.report: "a mermaid swims {label}"
  caption.button.report.witch: she takes one step
  caption.button.count: practice only, so it changes no move

  caption.button.swims.swim: "swims to {space}"
  caption.button.swims.bridge: "takes the bridge to {space}"
  caption.button.swims.wand: "finds a wand on {space}"
  caption.button.swims.bridge and wand: "takes the bridge to a wand on {space}"
  caption.button.swims.home: gets home
  caption.button.swims.bump: "meets the witch: back to Start"
  caption.button.swims.blocked: "stops on {space}: bridge blocked"
  caption.button.advice: "{friend} suggests her"
  caption.button.risk.yes: "{who} goes back to Start"
  caption.button.risk.no: pick again

  caption.button.wands: "use {wands}; witch back to {space}"
  caption.button.wands.step: "use {wands}; witch ends on {space}"
  caption.button.wands.catch: "use {wands}; {who} back to Start"
  caption.button.no wands: keep the wands
  caption.button.no wands@1: keep the wand
  caption.button.no wands.caught: "no wand; {who} back to Start"
  caption.button.no wands.bump: "no wand; a mermaid goes back to Start"
  caption.button.no wands.lose: "no wand; the witch wins"
  caption.button.anyway.yes: use the magic
  caption.button.anyway.no: keep the magic
