# Talking with a game's characters, and asking what a sighted child sees at a glance.

phrases:
  pass: [no answer, skip, skip it, skip the question, next question, I don't want to say, I don't want to, I'm not telling]
  ask.if: [what would happen, what will happen, what do they do]
  ask.near: [what's next to me, what is next to me, what's near me, who is next to me, who's near me]
  ask.sounds: [teach me the sounds, learn the sounds, play the sounds, let me hear the sounds, what are the sounds]
  what if: ["what happens if I pick {who}", "what if I pick {who}", "what would {who} do"]
  say hello: [talk to somebody]
  say hello by name: ["hello {who}", "hi {who}"]
  what do they look like: [what do they look like]
  what do they look like by name: ["what does {who} look like"]

fragments: [say hello by name, what do they look like by name]

# Words that give away what she means, where the model of meaning has no label for it.
keywords:
  # The starts of the keys of lines that she may bring about at any moment. A voice renders them while idle.
  unforeseen: [neutral, miss, care, rest, awake, nudge, not ready, stop, cancel, cancelled, guess, offer, help, undo, chat.passed,
               need, feeling, talk, none fits, goodbye, set, ask, refused, meaning, rule, why]
  # A question begins with one of these.
  question: [what, what's, whats, how, how's, is, are, am, where, where's, who, who's, which, why, can, could, do, does, did, will, would, tell, describe, have,
             has, play]
  you: [you, your, you're, you'll, you've, yours]
  herself: [I, I'm, I've, my, me]
  # At a chat, no answer counts after one of these, and none at all beside a dislike.
  denial: [isn't, wasn't, doesn't, haven't, wouldn't, aren't, nothing, none, neither]
  dislike: [hate, hates, yuck, yucky, disgusting, gross]
  # At a chat, a worry is about the story if it begins with a word for a character, or holds a word of pretending.
  character: [he, he's, he'll, his, she, she's, she'll, her, your, you're]
  pretend: [would, one time, like when, not telling]
  ask.if: [if, would, what happens, what will happen, where will]
  ask.look: [look like, looks like, looking like, colour, color, wearing, wear, describe, feel like, pretty, ugly, how big,
             hair, tail, hat, teeth, fluffy, furry, sparkly]
  ask.sound: [sound, noise, sounds like]
  ask.sounds: [the sounds mean, learn the sounds, teach me the sounds, hear the sounds, all the sounds, the noises mean,
               learn the noises, hear the noises, all the noises, teach me the noises, play the sounds, each sound, every sound]
  ask.far: [how far, how close, how near, how many spaces, how many steps, how many hops, far away, far from,
            nearest, closest]
  ask.near: [near, nearby, next to, close, beside, around me, by me, behind me, behind us, in front of, ahead of]
  to.hello: [hello, hi, hiya, hey, good morning, good afternoon, howdy]
  to.how: [how are you, are you okay, are you ok, are you all right, are you alright, how do you feel, are you happy,
           are you sad, are you tired, are you scared, are you hurt, are you hungry]
  to.question: [your favourite, your favorite, do you like, how old]
  to.joke: [joke, jokes, something funny, make me laugh]
  to.sorry: [sorry, poor]
  to.kind: [love you, like you, thank you, thanks, well done, good job, best friend, my friend, you're the best, you're nice,
            you're funny, you're pretty, you're beautiful, my favourite, my favorite]
  to.tease: [silly, smell, smelly, stinky, naughty, go away, can't catch, can't get, can't eat, boo, mean, meanie, ugly, poo, slowcoach,
             slowpoke, ha ha, hate you, don't like you, leave us alone, leave me alone, beat you]

topics:
  everyday: []

lines:
  chat.ask (question, chat): "<speaker> {text}"
  chat.help: "Say anything that you like. There's no wrong answer."
  chat.help@switch: "Pick the one that you like. There's no wrong answer."
  chat.group.ask (question, chat): "<speaker> {player}! {text}"
  chat.group.help: "Say anything that you like. There's no wrong answer."
  chat.group.help@switch: "Pick the one that you like. There's no wrong answer."
  chat.reply: "<speaker> {text}"
  chat.passed: ["<speaker> That's all right. On we go!", "<speaker> Never mind. Let's play on!"]

  vote.side.yes: "{players} say yes."
  vote.side.yes@1: "{players} says yes."
  vote.side.no: "{players} say no."
  vote.side.no@1: "{players} says no."
  vote.missed: "We'll go on without your vote, {player}."
  vote.decided.yes: ["It's a yes. Thanks, team!", "Yes it is. Good voting!"]
  vote.decided.no: ["It's a no. Thanks, team!", "No it is. Good voting!"]
  vote.agree: ["<speaker> I think so too!", "<speaker> That's my vote too!", "<speaker> We agree!"]
  vote.partner.yes: "<speaker> My vote is yes."
  vote.partner.no: "<speaker> My vote is no."

  near.yes: "Yes."
  near.no: "No."
  which character.ask (question): "Who: {options}?"
  which character.ask@switch: "Who?"
  which character.help: "Pick one of them by name."
  sounds.more.ask (question): ["Do you want to hear more?", "Shall I play some more?"]
  sounds.more.help: "Yes plays more sounds. No goes back to our game."
