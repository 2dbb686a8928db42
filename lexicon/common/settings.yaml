# The settings, as every screen of the page words them. None of this is spoken.
#
#   setting.NAME                its name
#   setting.NAME.note           optional: what it does
#   value.NAME.VALUE            one value; else `value.NAME`, with {value} or {percent}; else `value.VALUE`
#   value.NAME.VALUE.note       optional
#   setting.NAME.VALUE.title    optional, with `.why` and `.yes`: the question before a value that loses something

lines:
  # Whose they are
  settings.computer: This computer’s settings
  settings.computer.note: For everybody who plays here, and kept for next time.
  settings.child: "{child}’s settings"
  settings.child.note: "Kept for {child}, in every game and for next time."
  settings.child.more: "All of {child}’s settings"
  settings.guest: "{child}’s settings, as a guest"
  settings.guest.note: Not kept. Nothing is stored about a guest.
  settings.nobody: Each child’s settings
  settings.nobody.note: Nobody is playing. A child’s own settings are under her name, on Children.
  settings.sitting: This sitting’s settings
  settings.sitting.note: Not kept. They last until the game says goodbye.
  settings.next: This sitting’s settings
  settings.next.note: Not kept. They hold for the game that you start or resume here, until it says goodbye.
  settings.later: Settings for the next game
  settings.later.note: >-
    Not kept. They do not change the game under way. Its time limit: {limit}. Who reads it: {reader}.
    You can change those on Game.

  # Where what holds now is not what is kept
  settings.unkept: "Only until voicegame closes. After that: {value}."
  settings.keep: Keep it
  settings.for-now: "In this sitting: {value}."
  settings.for-all: "In this sitting, for everybody: {value}."

  settings.limit: Time limit for this sitting
  settings.limit.later: Time limit for the next game
  settings.limit.usual: As usual
  settings.limit.holds: In force, in place of the players’ own limits
  settings.limit.overruled: "Not in force. {child}’s own limit holds for everybody: {value}."
  settings.limit.restore: "Back to {value}"
  settings.otherwise: Usually the players’ own limit holds
  settings.otherwise.none: Usually the players’ own limit holds, and none is set
  settings.otherwise.own: "Usually the players’ own limit holds: {value} for {child}"
  settings.otherwise.flag: "Usually the limit that voicegame was started with holds: {value}"

  settings.section.time: Time
  settings.section.answering: Answering
  settings.section.story: The story
  settings.section.learning: Step and practice

  value.on: "On"
  value.off: "Off"

  # The computer's
  setting.voice_volume: Voice volume
  value.voice_volume: "{percent}"
  setting.effects_volume: Effects volume
  value.effects_volume: "{percent}"
  value.effects_volume.0: Silent
  setting.music: Music and background sounds
  setting.music_volume: Music volume
  value.music_volume: "{percent}"
  setting.mono: Mono sound
  setting.mono.note: The same in both ears

  # A sitting's
  setting.narrator: Who reads the story
  value.narrator.game: The game
  value.narrator.parent: I do
  setting.parts: "Your parts in {game}"
  setting.parts.note: With none ticked, you read them all

  # A child's time
  setting.minutes: Time limit
  setting.minutes.note: With several children, the shortest holds for all
  value.minutes: "{value} minutes"
  value.minutes.0: No limit
  value.minutes.1: 1 minute
  value.minutes.120: 2 hours
  value.minutes.600: 10 hours
  setting.ends: When the time is up
  value.ends.day: Goodnight
  value.ends.day.note: Playtime is over for the day
  value.ends.lesson: Lesson over
  value.ends.lesson.note: The next child can play at once

  # Her way of answering
  setting.input: Way of answering
  value.input.voice: Talking
  value.input.voice.note: Says the answer
  value.input.keys: Typing
  value.input.keys.note: Uses the keyboard
  value.input.switch: One switch
  value.input.switch.note: Presses at the right answer
  value.input.sound: Any sound
  value.input.sound.note: Claps or hums instead
  setting.pace: Time for each answer
  value.pace: "{value} seconds"
  value.pace.1: 1 second
  setting.sensitivity: How readily a sound counts
  value.sensitivity: "{percent}"
  value.sensitivity.1: Usual
  setting.patient: Patient mode
  setting.patient.note: Waits longer, and never nudges
  setting.stepping: Going through the options
  setting.stepping.note: With two switches, Space steps and Enter picks
  value.stepping.timed: By itself
  value.stepping.two: Two switches
  value.stepping.self: Press, then wait
  setting.ignore_repeats: Ignore repeats for
  setting.ignore_repeats.note: Keeps a tremor from answering twice
  value.ignore_repeats: "{value} seconds"
  value.ignore_repeats.1: 1 second
  setting.hold: Hold to accept
  setting.hold.note: For a touch, or a switch whose key repeats
  value.hold: "{value} seconds"
  value.hold.0: None
  value.hold.1: 1 second
  setting.first_wait: Extra time at the first option
  value.first_wait: "{value} seconds"
  value.first_wait.0: None
  value.first_wait.1: 1 second
  setting.grace: Grace for a late press
  setting.grace.note: It still picks the option before
  value.grace: "{value} seconds"
  value.grace.0: None
  value.grace.1: 1 second
  setting.rounds: Rounds before a rest
  value.rounds: "{value} rounds"
  value.rounds.1: 1 round
  setting.check_choice: Check each choice
  setting.check_choice.note: Asks “Is that right?”
  setting.menu: The menu’s items
  setting.menu.note: Up to five, such as toilet, hurts, grown-up, undo, stop. Or none
  value.menu.usual: The usual ones
  value.menu.none: None
  setting.remember_voice: Remember the voice
  setting.remember_voice.note: Keeps what the game learns of it on this computer, with no recordings
  setting.remember_voice.off.title: Stop remembering?
  setting.remember_voice.off.why: "All that was kept of {child}’s voice and sounds is removed."
  setting.remember_voice.off.yes: Stop remembering

  # Her story
  setting.speed: Talking speed
  value.speed: "{percent}"
  value.speed.1: Usual
  setting.narration: How much story
  value.narration.full: All of it
  value.narration.brief: Brief
  setting.chat: Questions and counting
  setting.chat.note: Characters ask things between turns
  setting.vote: The team votes
  setting.vote.note: Before a wand is used. Off for one player is off for all
  setting.calm: Calm mode
  setting.calm.note: No scary sounds. On for one player is on for all

  # Her step and practice
  setting.step: Step
  value.step.cause: Cause and effect
  value.step.short: A short swim
  value.step.printed: Printed games
  value.step.older: Older child
  setting.prompts: Before a choice
  setting.prompts.note: Fading tells less as your child chooses well
  value.prompts.fading: Fading
  value.prompts.best: Name the best
  value.prompts.stakes: Tell the stakes
  value.prompts.none: Tell nothing
  setting.practice: Words to practise
  setting.practice.note: With commas between them
  value.practice.none: None
  setting.practice_sound: A sound to practise
  setting.practice_sound.note: The game picks five words
  value.practice_sound: "“{value}”"
  value.practice_sound.none: None
