# For the grown-up: the labels of settings, and what her script needs in any game.

topics:
  everyday:
    [favourite, forget, much, narrator]

lines:
  speaker.narrator: Narrator
  cancelled: ["Never mind that.", "Let's forget that."]

  # `acting.KEY` is the cue for the narrator's line KEY, and `acting.SPEAKER` for all of a character's.
  acting.greeting: warmly
  acting.welcome: like the start of a bedtime story
  acting.quest: as if sharing a secret
  acting.credit: proudly
  acting.won: with a big cheer
  acting.lost: gently, with a smile
  acting.recap: slowly, remembering
  acting.treasure: in a hushed voice

  value.on: "On"
  value.off: "Off"
  value.speed: "{percent}"
  value.speed.1: Usual
  value.voice_volume: "{percent}"
  value.effects_volume: "{percent}"
  value.effects_volume.0: Silent
  value.music_volume: "{percent}"
  value.pace: "{value} seconds"
  value.pace.1: 1 second
  value.sensitivity: "{percent}"
  value.sensitivity.1: Usual
  value.input.voice: Talking
  value.input.keys: Typing
  value.input.switch: One switch
  value.input.sound: Any sound
  value.narration.full: All of it
  value.narration.brief: Brief
  value.minutes: "{value} minutes"
  value.minutes.0: No limit
