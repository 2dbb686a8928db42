# Greedy Gator's own settings, for the page. `common/settings.yaml` explains the keys.

lines:
  setting.aim: The gator
  setting.aim.note: With the slide, your child stops him at the right moment
  value.aim.words: Rolls by himself
  value.aim.timing: Slides
  setting.tick: Time between the slide’s notes
  setting.tick.note: It follows how your child does
  value.tick: "{value} seconds"
  value.tick.1: 1 second
  setting.reaction: Time allowed for stopping the slide
  setting.reaction.note: It is measured during play
  value.reaction: "{value} seconds"
  value.reaction.0: None
  value.reaction.1: 1 second
  setting.steady: Steadier aim
  setting.steady.note: The gator wobbles less
