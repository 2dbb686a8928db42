# A child's best moments, as her report tells them to a grown-up. They are written, and never spoken.
lines:
  caption.moment.splash: "{player} flipped a plank, and gave {who} a surprise bath in the river."
  caption.moment.stop: "{who} was about to win, until {player} flipped the very plank. Splash!"
  caption.moment.leap: "{player} played leapfrog, and sent {who} sailing over a friend."
  caption.moment.safe: "{player} tucked {who} onto the safe plank, out of the gator's reach."
  caption.moment.home: "{player} got {who} past the gator and all the way across."
  caption.moment.win: "{player} made the winning hop, and brought {who} home."
  caption.moment.dodge: "{player} moved {who} off a plank just before it flipped."
  caption.moment.hop: "{player} kept the team hopping along the bridge."
