phrases:
  title: [Frog Race, frogs]
  green: [the green frog, green]
  red: [the red frog, red]
  croak.off: [no croaking]

lines:
  welcome: "Two frogs are racing to the pond!"
  frog.ask (question): "{player} rolls a {count}. Who hops: {options}?"
  frog.help: "Pick a frog."
  where: "Green is on {green}, and red is on {red}."
  won: "The {winner} frog wins!"
  setting.croak: Croaking
  sound.croak: a croak
