# For the grown-up: what her script needs in any game.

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
