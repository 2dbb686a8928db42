# What the characters may ask between turns.

chat:
  lunch:
    who: gator
    ask: "What do you like for lunch?"
    simpler: "Pasta, or pizza?"
    replies:
      pasta, spaghetti, noodles, macaroni: "Slurp! Better than planks."
      pizza: "Pizza! My tummy is rumbling."
      sandwich, cheese, chips, nuggets, soup: "Yum! Save me a bite."
    otherwise: "Thank you! I'm having planks."
  river:
    who: gator
    ask: "What do you think is in my river?"
    simpler: "Fish, or frogs?"
    replies:
      fish, fishes: "Yes, and they tickle!"
      frogs, frog: "Yes, one's on my nose!"
      water, mud: "Lots and lots of it!"
      monkey, parrot: "Only when they fall in!"
    otherwise: "Perhaps! I only found a boot."
  tummy:
    who: gator
    ask: "I've had no dinner. How do I feel?"
    simpler: "Hungry, or sleepy?"
    replies:
      hungry, starving: "Yes! Pass me a plank."
      sleepy, tired: "Too hungry to sleep!"
      sad, grumpy, cross, angry, mad: "A snack would cheer me up!"
    otherwise: "Maybe so! My tummy is rumbling."
  fruit:
    who: monkeys
    ask: "Which fruit do you like best?"
    simpler: "Bananas, or apples?"
    replies:
      bananas, banana: "Us too! Bananas, bananas!"
      apples, apple: "Crunch! We juggle those."
      strawberries, strawberry, grapes, orange, mango, watermelon: "So juicy! Yum."
    otherwise: "Thanks! We like bananas best."
  trick:
    who: monkeys
    ask: "Which trick can you do?"
    simpler: "Hopping, or rolling?"
    replies:
      hopping, hop, jumping: "Boing! Just like us."
      rolling, cartwheel, flip, handstand, somersault: "You could be a monkey!"
    otherwise: "Thanks! We hang by our tails."
  wet:
    who: parrots
    ask: "How does a wet parrot feel?"
    simpler: "Cold, or happy?"
    replies:
      cold, chilly, wet, soggy: "Chilly, chilly! Fetch a towel."
      happy, good: "Only on a hot day!"
      sad, cross, grumpy, angry, mad: "Quite right, quite right!"
    otherwise: "Perhaps, perhaps! We like to be dry."
  wings:
    who: parrots
    ask: "Where would you fly, if you had wings?"
    simpler: "To the moon, or to the beach?"
    replies:
      moon, space, sky, stars, clouds: "So high, so high!"
      beach, sea, seaside, park, zoo: "Splendid! We'll come too."
    otherwise: "Thank you, thank you! We like treetops."
  noise:
    who: parrots
    ask: "Which animal noise can you make?"
    simpler: "A moo, or a woof?"
    replies:
      moo, cow: "Moo, moo! We copied you."
      woof, dog: "Woof, woof! We copied you."
      meow, cat: "Meow, meow! We copied you."
      roar, lion, tiger: "Roar! Oh, my feathers."
    otherwise: "Bravo, bravo! We can only squawk."

lines:
  look.gator: "The gator is long and green, with bumpy skin and a big, toothy smile."
  look.monkeys: "The monkeys are small and furry, with long, curly tails."
  look.parrots: "The parrots have smooth, bright feathers, and hard, curved beaks."
  look.momo: "{momo} is a small, furry monkey, with big round ears."
  look.ziggy: "{ziggy} is a small, furry monkey, with a very curly tail."
  look.banjo: "{banjo} is a small, furry monkey, with long, strong arms."
  look.noodle: "{noodle} is a small, furry monkey, all thin and bendy."
  look.marmalade: "{marmalade} is a small, furry monkey, with sticky fingers."
  look.polly: "{polly} is a parrot with smooth feathers, and a curved beak."
  look.captain: "{captain} is a parrot with wide wings, and a proud chest."
  look.feather: "{feather} is a little parrot, as soft as a pillow."
  look.sunshine: "{sunshine} is a parrot with warm, fluffy feathers."
  look.rainbow: "{rainbow} is a parrot with a long, silky tail."
  called.gator: Gator
  called.monkeys: monkeys
  called.parrots: parrots

  # When she talks to them
  to.hello.gator: ["<gator> Good day, {player}!", "<gator> Hello! You're just in time for lunch."]
  to.how.gator: ["<gator> Hungry, thank you for asking!", "<gator> Very well, but my tummy is empty!"]
  to.joke.gator: ["<gator> I tried to eat a clock. It took ages!", "<gator> My favourite card game is snap!"]
  to.sorry.gator: "<gator> How kind. I'm quite all right!"
  to.kind.gator: ["<gator> How kind! I'm blushing.", "<gator> You're sweeter than a plank!"]
  to.tease.gator: ["<gator> Cheeky! I only eat planks.", "<gator> Ho, ho! I'm just a hungry old log."]
  to.question.gator: "<gator> Good question! I only know about planks and lunch."
  to.any.gator: ["<gator> I hear you, {player}!", "<gator> Gators are very good listeners."]
  to.hello.monkeys: ["<monkeys> Hello, {player}!", "<monkeys> Hi! We're upside down!"]
  to.how.monkeys: ["<monkeys> Bouncy, thanks!", "<monkeys> Great! We can smell bananas."]
  to.joke.monkeys: ["<monkeys> Bananas never get lonely. They hang out in bunches!", "<monkeys> We open bananas with a mon key!"]
  to.sorry.monkeys: "<monkeys> That's all right! We like a splash."
  to.kind.monkeys: ["<monkeys> Have a furry hug!", "<monkeys> You're better than bananas!"]
  to.tease.monkeys: ["<monkeys> Cheeky! Just like us.", "<monkeys> You could be a monkey too!"]
  to.question.monkeys: "<monkeys> Good question! We only think about bananas."
  to.any.monkeys: ["<monkeys> We hear you, {player}!", "<monkeys> Our big ears heard that!"]
  to.hello.parrots: ["<parrots> Hello, hello, {player}!", "<parrots> Good day, good day!"]
  to.how.parrots: ["<parrots> Splendid, splendid!", "<parrots> Very well, when we're dry!"]
  to.joke.parrots: ["<parrots> Orange, and sounds like a parrot: a carrot!", "<parrots> We'd tell a joke, but we'd tell it twice!"]
  to.sorry.parrots: "<parrots> No harm done, no harm done!"
  to.kind.parrots: ["<parrots> Charming, charming!", "<parrots> What lovely manners!"]
  to.tease.parrots: ["<parrots> Well, I never!", "<parrots> Cheeky, cheeky!"]
  to.question.parrots: "<parrots> Good question, good question! We only know about coconuts."
  to.any.parrots: ["<parrots> We hear you, we hear you!", "<parrots> Well said, {player}!"]
