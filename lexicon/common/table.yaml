# The real board: its pieces by touch, putting them back, and going on without it.

phrases:
  table.spilled: [put the pieces back, I knocked them over, the pieces fell over, put them back, set up the board]
  table.lost: [I can't find a piece, I lost a piece, I dropped a piece]
  # No name is listed here, because "I can't find Daisy" sounds too like "I can't find Daddy".
  table.who: [I can't find her, I can't find him]
  table.feel: [which one is which, what do the pieces feel like]
  table.feel by name: ["which one is {who}", "what does {who} feel like"]
  table.mine: [which are mine, which one is mine]
  table.leave: [play without the board, I haven't got the board, I don't have the board, no more board]
  table.use: [use the real board, play with the real board]
  table.have: [I have, we have, I've got it, it's here, I do]
  table.have not: [I haven't, we haven't, I don't, I don't know, I can't find it]
  # While a piece is put back
  table.done: [done, I'm done, all done, did it, I did it, finished, ready, I'm ready, got it, got her, got him, got them, found it,
               found her, found him, found them, next, next one, what's next, now what, +yes]
  table.done already: [done, okay done, all done, did it, found it, I found it]
  table.cannot: [I can't find it, I can't, I can't do it, where is it]
  table.skip: [skip, skip it, skip that one, leave it, leave that one, not that one]
  table.stop: [back to the game, stop, that's enough, that's all, never mind, let's play, I can do it myself, the rest are fine]
  table.busy: [not yet, I'm not ready, wait, hang on, hold on, wait a minute, I'm looking, I'm still looking, nearly, +no]
  table.none: [never mind, no, none of them, nobody, I found it, I found her, I found him]

fragments: [table.feel by name]

asked like:
  yes or no: [table.leave, table.use, table.have, table.who, table.in play]

keywords:
  # Any of these phrases asks to leave the board or to use it, unless one of those under `.not` is there too.
  table.leave:
    [without the board, without a board, without the real board, without board, without the pieces, without pieces, no board,
     no more board, no more pieces, no pieces, haven't got the board, haven't got a board, haven't got my board,
     haven't got the real board, haven't got the pieces, haven't got any pieces, not got the board, not got a board,
     don't have the board, don't have a board, don't have my board, don't have the real board, don't have the pieces,
     don't have any pieces, don't got the board, don't want the board, don't want the real board, don't want the pieces,
     don't want to use the, don't use the board, don't use the real board, don't need the board, don't like the board,
     stop using the board, not use the board, not use the pieces,
     board away, pieces away, away the board, rid of the board, find the board, find my board,
     lost the board, lost my board, board is gone, board's gone, board has gone, board is broken, board broke, board is lost,
     board isn't here, board is not here, board is at, board's at, board is in, left the board, took the board, ripped the board,
     board ripped, you move the pieces, you do the pieces, you do the board, you move them, just with talking,
     just on the computer, only on the computer, talking way]
  table.leave.not: [don't put, don't want to play without, not without, can't play without, don't spin, don't roll, when you, where you,
                    before you, don't you, did you, do you, wand, magic]
  table.use:
    [real board, real pieces, use the board, use my board, use our board, use the pieces, with the board, with my board,
     with the pieces, on my board, got the board, got my board, have the board, have my board, found the board, found my board,
     board back, board again, board out, want the board, want my board, paper board]
  table.use.not: [don't, haven't, not, no, what, what's, where, why]

  # A question that names a shape is about how it feels, unless it has one of these.
  table.feel.not: [on, to, your]

  # The kinds of words. A game adds the topics and shapes of its own under `table.pieces` and `table.places`,
  # and its numbered spaces under `table.spots`.
  table.word.i: [I, I've, I'm, we, we've]
  table.word.me: [me, myself, us]
  table.word.piece: [piece, counter, little man]
  table.word.pieces: [pieces, counters, board, everything]
  table.word.furniture: [table]
  table.word.they: [they, them, they're, they've, em, these, those, it all, it's all, it up]
  table.word.she: [she, her, he, him]
  table.word.it: [it, one, this]
  table.word.place: [space, spaces, spot, place]
  table.word.number: [number, space number]
  table.word.person: [anyone, anybody, everyone, everybody, friend, teacher, man, lady, people, auntie, uncle, grown-up]
  table.word.meddler: [somebody, someone, cat, kitten, kitty, dog, doggy, puppy, baby, brother, sister, wind]
  table.word.body:
    [hurt, hurts, hurting, ow, ouch, owie, bleeding, blood, sick, scared, crying, stuck, swallowed, ate, eating, choking, mouth, nose,
     my ear, my ears, my heart, eye, eyes, head, face, foot, feet, toe, leg, legs, knee, tummy, tooth, stairs, window, fire, glass, hot, sharp,
     I'm lost, I am lost, I got lost, we're lost, not moving, won't wake]
  table.word.splashes: [fell in, fall in, falled in, fallen in, falls in]
  table.word.story: [if, why, would, could, make, pretend, puzzle]
  table.word.falls:
    [fell, fall, falls, fallen, falled, felled, falling, toppled, tumbled, came off, come off, rolled off, rolled away, rolled under, slid,
     slipped, went flying, on the floor, on the ground, on the carpet, everywhere, all over the place, mess, messy, muddle,
     wrong place, wrong places, wrong space, wrong spaces, wrong spot, not in the right, aren't in the right, isn't in the right,
     got moved, been moved, upside down, wonky]
  table.word.knocks:
    [knocked, keep knocking, dropped, keep dropping, spilled, spilt, tipped, kicked, shook, threw,
     messed, mixed, muddled, jumbled, scattered, swept, blew, pushed]
  table.word.bumps: [bumped, banged, bashed, jogged, wobbled, hit, sat on, jumped on, walked on, stood on, stepped on]
  table.word.moves: [moved, moving]
  table.word.takes: [took, taken, stole, hid, ran off with, grabbed]
  table.word.oops: [oops, whoops, by accident, accidentally, by mistake, on accident]
  table.word.seeks: [can't find, cant find, cannot find, can not find, couldn't find, don't know where, can't feel where, help me find, how do I find, looking for]
  table.word.misses: [can't feel, cannot feel]
  table.word.lost: [lost, losed]
  table.word.gone: [gone, is lost, are lost, got lost, missing, disappeared, vanished, not there, isn't there, not here, isn't here, aren't there, not on the board]
  table.word.where: [where]
  table.word.went: [where did, where'd]
  table.word.goes: [where do, where does, where should]
  table.word.go: [go, goes, went, belong, belongs, were, was]
  table.word.put: [put, set, lay, fix, tidy, sort]
  table.word.help: [help, help me, help us, how do I, how do we, where do I, where should I, can we, can you, could we, could you, would you, let's, need to]
  table.word.back: [back, up again, right]
  table.word.what: [what, who, which, how, how many, does, tell me, tell me about]
  table.word.which: [which is, which are, which one, which ones, which piece, which pieces, is this, is this one, tell apart, how do I know,
                     how can I tell]
  table.word.feels: [feel like, feels like, what shape, which shape, what shapes, the shapes]
  table.word.feel: [feel, feels]
  table.word.mine: [mine, my piece, my pieces, my one, my ones, ours]
  table.word.did: [done, did, finished, found, got, have, holding, ready, there, here, in place]
  table.word.not: [not, don't, didn't, haven't, can't, isn't, never, no]
  table.word.small:
    [the, a, an, my, our, your, that, all, of, is, are, has, had, been, do, and, but, so, to, on, in, at, off, over, down, up, out, away,
     under, with, for, like, just, now, again, some, any, both, please, oh, oh no, uh oh, okay, yes, yeah, well, hey, sorry, think, really,
     too, anywhere, any more, anymore, already, mean, means, meant, supposed, called, thing, little, big, other, whole, know, don't know,
     made, forgot, can't remember, don't remember, want, elbow, sleeve, arm, hand, floor, chair, sofa, paper, shaped, am]

  # Runs of those kinds, after the small words are dropped. `a|b` is either. A sentence has a `start` and an `end`.
  # None of her words is taken for a request about the board where one of these is among them.
  table.worry.runs:
    - body
    - i|me|person|meddler falls|gone
    - i|person|meddler did falls|gone|lost
    - i|person|meddler lost end
    - falls|knocks|bumps|takes me
    - seeks|lost|knocks|bumps|went|takes person|meddler
  # These count even where the model hears distress. "Her" or "them" then brings "Is it one of our pieces?".
  table.harmless.runs:
    - start i seeks|lost she|they|it|mine end
    - start seeks she|they|it|mine end
    - falls i seeks she|they|it end
    - knocks she|they|it i seeks she|they|it end
    - start went she|they|it go end
    - start i|meddler|person knocks|moves they|pieces end
  # What happens by the rules, or only might.
  table.in play.runs: [piece knocks|bumps|takes piece, splashes, story, it falls piece|place, not falls|knocks|lost, what|which falls|knocks]
  table.spilled.runs:
    - piece|pieces|they|she|it|mine falls
    - piece|pieces|they|she|it|mine go|did falls|knocks
    - piece|pieces|they|she|it|mine knocks end
    - knocks piece|pieces|they|she|it|mine
    - knocks|bumps furniture|place
    - bumps pieces|they
    - meddler moves piece|pieces|they|she|it|mine
    - person moves pieces|they|mine
    - pieces|they moves end
    - oops i moves piece|pieces|they|she|it|mine
    - moves piece|pieces|they|she|it|mine oops
    - goes piece|pieces|they|she|it|mine go
    - start where piece|pieces|they|she|it|mine go end
    - help put piece|pieces|they|she|it|mine
    - help i put piece|pieces|they|she|it|mine
  table.lost.runs:
    - seeks|misses piece|pieces|they|she|it|mine|place|spot
    - i lost piece|pieces|they|she|it|mine
    - i did lost piece|pieces|they|she|it|mine
    - piece|pieces|they|she|it|mine gone end
    - piece|pieces|they|she|it|mine did gone|lost end
    - went piece|pieces|they|she|it|mine go end
    - meddler|person takes piece|mine
  table.mine.runs: [start which|what mine, what|which piece|it mine end, what pieces mine, mine feels, which i|me end]
  table.feel.runs:
    - which piece|place|spot end
    - where spot end
    - what piece piece end
    - which did piece|place end
    - which piece|place piece|place|it|which end
    - which which piece|place
    - which it|piece piece end
    - what it|piece did piece|place
    - piece|place|spot|pieces|they feels
    - feels piece|place|spot|pieces|they
    - what what piece|place|pieces|they feel end
  table.done.runs:
    - i did end
    - i did|put piece|pieces|they|she|it|place|spot
    - piece|pieces|they|she|it did|back end
    - piece|they|she|it place|spot|it

topics:
  everyday: [skip, toy]

lines:
  # Putting pieces back
  table.spilled: "Never mind! Let's put them back, one at a time."
  table.spilled.one: "I can help with that."
  table.spilled.again: "Never mind! We can do that again."
  guess.table.spilled: "Shall I help you put the pieces back?"
  table.find.ask (question): ["Find {who}, and say: done.", "When you have {who}, say: done."]
  table.find.ask@switch: "Find {who}."
  table.find.help: "Take your time. You can say: done, I can't find it, skip, or back to the game."
  table.find.help@switch: "Take your time, and then pick: done."
  table.put.ask (question): ["Then say: done.", "Tell me when it's done."]
  table.put.ask@switch: "Is it done?"
  table.put.help: "Take your time. You can say: done, I can't find it, skip, or back to the game."
  table.put.help@switch: "Take your time, and then pick: done."
  table.put.failed: "That one is tricky. A grown-up can help you find it."
  table.busy: ["Take your time.", "There's no hurry."]
  table.placed: ["Good.", "Lovely.", "Thank you."]
  table.laid: "Now we can play on!"
  table.stopped: "All right, back to our game."
  table.not needed: "We don't need that any more in this game."
  table.tip (control): "If you need help with the pieces, say: put them back."
  table.tip@switch: "If you need help with the pieces, pick: something else, and then: help me play."

  # A lost piece
  guess.table.lost: "Shall I help you find a piece?"
  table.who.ask (question): "Is it one of our pieces?"
  table.who.help: "Say yes if it's a piece of our game, or no if it's a person."
  table.which.ask (question): "Which one: {options}?"
  table.which.ask@switch: "Which one?"
  table.which.help: "Tell me its name. Or say: I don't know, and we'll check them all."
  table.which.help@switch: "Pick the one that you can't find."
  table.feel around: "Feel on the board, and all around it."
  table.search.ask (question): "Have you found {who}?"
  table.search.help: "Take your time, and then say yes or no."
  table.search.help@switch: "Take your time, and then pick yes or no."
  table.search.failed: "Never mind. A grown-up can help you look later."
  table.stand-in: "Then use another toy for now."

  # Without the board, and with it again
  table.leave.ask (question): "Shall we go on without the real board?"
  table.leave.help: "Yes keeps our game, and I move the pieces. No keeps the real board."
  table.left: "All right! I'll move the pieces from now on."
  table.use.ask (question): "Have you got the real board ready?"
  table.use.help: "Yes goes on with the real board, and you move the pieces. No keeps things as they are."
  table.used: "Good! Now you move the pieces."
  table.have.ask (question): "Have you got the real board with you?"
  table.have.help: "We can go on with it or without it. With no board, I move the pieces."
