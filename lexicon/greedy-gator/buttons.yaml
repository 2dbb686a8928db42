# What each answer will do, under its label on the page. See ../common/buttons.yaml.

lines:
  caption.button.level.level 1: everybody hops together
  caption.button.level.level 2: you choose who hops
  caption.button.level.level 3: five to a team
  caption.button.sequel.next level: a harder game

  caption.button.flip: "{hops}"
  caption.button.flip.wins: "{hops} to win"
  caption.button.flip.both: "{splash}; {gain}"
  caption.button.splash: "{who} fall in"
  caption.button.splash@1: "{who} falls in"
  caption.button.hops: "{hops}: {start} to {end}"
  caption.button.hops.win: hop home, and win
  caption.button.any roll: the game rolls and hops
  caption.button.risk.yes: "roll at the plank under {who}"
  caption.button.risk.no: aim again

  caption.button.report.missed: nobody moves
  caption.button.report.two planks: name them next
  caption.button.first plank: one of the two
  caption.button.tied: "a tie: you pick next"
  caption.button.table.in play.yes: report the roll
  caption.button.table.in play.no: help put the pieces back

  caption.button.try slide.yes: stop the gator at a bell
  caption.button.try slide.no: the game rolls him
  caption.button.end slide.yes: the game rolls him from now on
  caption.button.end slide.no: keep the slide
  caption.button.steady for: gets steadier aim
  caption.button.one side.yes: all play the computer
  caption.button.one side.no: keep the teams
  caption.button.two sides.yes: split into two teams
  caption.button.two sides.no: keep the teams
