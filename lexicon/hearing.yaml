# How people wrap, mend and bend an answer. It applies to every phrase of every question.

# Sounds of thinking, the commonest first. They may stand anywhere.
fillers: [um, uh, umm, uhh, er, erm, hmm, hm, mm]

# Words that may come before an answer, and after it. A word here that is itself an answer, such as
# "okay", is that answer when it stands alone.
before:
  [i, i want, i want to, i wanna, wanna, want, want to, i'd like, i'd like to, i would like, i would like to, i choose,
   i pick, i'll take, i'll have, i'll do, i'll pick, i'll go with, i think, i say, i said, i got, we got,
   we want, we want to, can i, can i have, can we, can we have, can you, could you, let's, let's do,
   let's have, let's move, how about, make it, it's, it is, it was, that's, its, choose, pick, move, do,
   play, i want to play, i wanna play, can we play, let's play, i spun, we spun, i flipped,
   try, go, go with, maybe, just, now, please, the, a, number, okay, ok, yes, yeah, hey, alright,
   ah, oh, ooh, eh, well, so, like, and, then]
after: [please, thanks, thank you, now, i think, i guess, i said, maybe, this time, go, goes, swims, okay, ok, for me]

# What follows one of these is not wanted.
negations: [not, don't, dont, do not, never, can't, cannot, won't, shouldn't, didn't, without, except, anything but]

# What came before one of these is taken back.
corrections: [i mean, i meant, actually, wait, no wait, sorry, oops, but, instead]

# These take back what came before, or refuse what comes next: "Daisy, no, Coco", but "no magic".
refusals: [no, nope, nah]

numbers:
  [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
   fifteen, sixteen, seventeen, eighteen, nineteen, twenty]

# Other spellings of the same sound.
homophones:
  one: [won]
  two: [to, too]
  four: [for, fore]
  eight: [ate]
  no: [know]
  pause: [paws]
  okay: [ok]
  coco: [cocoa, koko]
  witch: [which]
  where's: [wears]
  let's: [lets]
  what's: [whats]
  don't: [dont]

# How a young child says it.
pronunciations:
  three: [free, tree, fwee, sree, twee]
  four: [foe]
  five: [fi]
  six: [sicks]
  seven: [seben]
  yes: [yeth, yas]
  spin: [pin, thpin]
  stop: [thtop]
  ready: [weady]
  roll: [woll]
  again: [agen]
  help: [hep]
  please: [pwease]
  play: [pway]
  bubbles: [bubble, bubbos]
  parrot: [pawwot]
  magic: [madic]

# What may end a name, as it is written and as it is said.
name_endings:
  jr: [junior]
  jnr: [junior]
  sr: [senior]
  ii: [the second]
  iii: [the third]
  iv: [the fourth]

# Each sounds much like its opposite, so a spoken one is checked.
alike: [uh huh, uh uh]

# Exclamations and words that sound like a common answer. Each is listened for, so that it is not taken for
# that answer. One that is itself on offer is an answer like any other.
rivals:
  [ooh, achoo, oops, ow, wow, boo, moo, whee, shoe, zoo, who, you, toe, snow, go, nose, guess, mess, less, shop,
   top, fun, run, key, me, yelp, claws]

# Everyday words that Vosk may hear instead of forcing chatter onto an answer.
decoys:
  [i, you, he, she, it, we, they, me, my, your, his, her, this, that, the, a, is, are, was, have, has, can,
   will, do, does, did, like, likes, want, see, look, come, get, got, went, make, know, said, what, where,
   who, why, how, there, here, in, on, at, of, with, from, and, but, some, all, very, good, big, little,
   mom, mommy, dad, daddy, baby, dog, cat, bird, fish, house, room, door, bed, school, water, dinner, book,
   ball, car, day, time, happy, blue, red, green, wow, hello, thing, people, really, think, about]
