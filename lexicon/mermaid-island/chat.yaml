# What the characters may ask in any chapter. One with `when` comes just after that has happened.

keywords:
  chat.when: [bridge, wand, back, home, passed, pushed]

lines:
  # What a mermaid remembers of the last game
  recall.held: ["<speaker> {player}, you stopped the witch last time!", "<speaker> I remember your magic, {player}. It stopped the witch!"]
  recall.saved: ["<speaker> {player}, you saved me last time!", "<speaker> I remember how you rescued me, {player}!"]
  recall.bridge: ["<speaker> {player}, last time you got me over a bridge!", "<speaker> I loved our bridge ride last time, {player}!"]
  recall.escape: ["<speaker> {player}, last time you helped me escape!", "<speaker> You got me away from the witch last time, {player}!"]
  recall.home: ["<speaker> {player}, last time you brought me home!", "<speaker> I remember swimming home with you, {player}!"]
  recall.wand: ["<speaker> {player}, we found a wand last time!", "<speaker> I remember the wand that we found, {player}!"]
  recall.passed: ["<speaker> {player}, we sneaked past the witch last time!", "<speaker> Last time you got me past the witch, {player}!"]
  recall.played: ["<speaker> I loved swimming with you last time, {player}!", "<speaker> I remember our last swim, {player}!"]

chat:
  ride:
    when: bridge
    ask: "Whee! What did I just go over?"
    simpler: "A bridge, or a whale?"
    replies:
      bridge, shortcut: "Yes! It took me a long way."
      whale: "That would be fun! It was a bridge."
      rainbow, slide: "It felt like one! It was a bridge."
    otherwise: "Thanks for your guess. It was a bridge!"
  high:
    when: bridge
    ask: "I went so high! How do you think I felt?"
    simpler: "Excited, or scared?"
    replies:
      excited, happy, good, great, fun, glad, brave: "Yes! I want another go."
      scared, worried, frightened, afraid, nervous, scary: "A tiny bit! But it was fun."
      dizzy, sick, wobbly: "Yes, a bit wobbly!"
    otherwise: "Maybe so! My tummy did a flip."
  wish:
    when: wand
    ask: "If you had a wand, what would you wish for?"
    simpler: "A pet, or some sweets?"
    replies:
      pet, puppy, dog, cat, kitten, pony, unicorn, bunny: "A new friend! What a good wish."
      sweets, candy, chocolate, cake, ice cream: "Yum! Save some for me."
      toy, doll, lego, bike: "Then we could play with it!"
      fly, wings, mermaid, tail, princess: "That's real magic!"
    otherwise: "Thanks for telling me! I'd wish for feet."
  twinkle:
    when: wand
    ask: "What did I just find?"
    simpler: "A wand, or a sock?"
    replies:
      wand, magic, magic wand: "Yes! It can push the witch back."
      sock: "Ha! It's a wand, and it doesn't smell."
    otherwise: "Thanks for your guess. It's a magic wand!"
  start:
    when: back
    ask: "I'm back on Start. How do you think I feel?"
    simpler: "Sad, or ready to try again?"
    replies:
      sad, upset, bad, unhappy, lonely, crying, cry, disappointed: "A little. But you're here, so I'll try again."
      try again, okay, fine, happy, brave, good: "Yes! Off I go again."
      cross, angry, mad, grumpy, annoyed: "A bit! A big breath helps."
      scared, worried, frightened, afraid, nervous, scary: "It was only a soft wave. I'm all right."
    otherwise: "Maybe so. I'm going to try again!"
  rest:
    when: home
    ask: "I'm home! What can I do while I wait?"
    simpler: "Have a nap, or have a snack?"
    replies:
      nap, sleep, rest, lie down: "Wake me when they come!"
      snack, eat, lunch, drink: "Yum! I'll save some for you."
      play, sandcastle, dance, sing, build: "What a good idea!"
      cheer, watch, wave, clap: "Come on, team!"
    otherwise: "Let me think about that. I'll cheer for you too!"
  sneaked:
    when: passed
    ask: "I swam past the witch! How does she feel?"
    simpler: "Grumpy, or sleepy?"
    replies:
      grumpy, cross, angry, mad, annoyed: "Yes! She's grumbling to her snail."
      sleepy, tired: "She always is!"
      surprised, sad, upset: "I think so too. She'll soon cheer up."
    otherwise: "Maybe so! I heard her say: bother."
  poof:
    who: witch
    when: pushed
    ask: "Oof! What just pushed me back?"
    simpler: "A wand, or a big fish?"
    replies:
      wand, magic, magic wand: "A wand! That's why I'm all sparkly."
      fish, big fish, wave, wind: "It felt like it! But it was a wand."
      me, we did, us, mermaids: "You cheeky things!"
    otherwise: "Hmm! I do believe it was a wand."
  handbag:
    who: witch
    ask: "Guess what I keep in my handbag!"
    simpler: "A frog, or a sandwich?"
    replies:
      frog, toad, spider, snail, fish: "Yes, and he's eaten my comb!"
      sandwich, food, sweets, candy, snack, apple: "Yes, from last Tuesday!"
      wand, potion, spell, broom, magic: "Somewhere, under all the socks!"
      money, keys, phone, lipstick: "I've lost that too!"
    otherwise: "Let me feel. I can only find a pickle!"
  breakfast:
    who: bubbles
    ask: "What do you like for breakfast?"
    simpler: "Toast, or cereal?"
    replies:
      toast, bread: "Mine always goes soggy!"
      cereal, porridge, oatmeal, cornflakes, cheerios: "I get it all down my chin!"
      egg, bacon, sausage: "That's a big breakfast!"
      pancake, waffle: "Save one for me!"
    otherwise: "Thanks for telling me! I have bubble porridge."
  weather:
    who: daisy
    ask: "Which weather do you like best?"
    simpler: "Sunny, or rainy?"
    replies:
      sunny, sun, hot, warm, sunshine, summer: "It feels so warm on my face."
      rainy, rain, puddles, raining: "I love the pitter patter."
      snow, snowy, cold, snowing: "So soft and chilly."
      windy, wind, storm, thunder: "That makes the waves dance."
    otherwise: "Thank you for telling me. I like a soft breeze."
  under:
    who: coco
    ask: "What do you think is hiding under the sand?"
    simpler: "A crab, or treasure?"
    replies:
      crab, lobster: "Snip, snap! Hello, crab."
      treasure, gold, coins, chest: "I'll get my spade!"
      starfish, fish, worm, turtle: "Shh! We won't wake it."
    otherwise: "Let's dig! I can only feel a shell."
  tail:
    who: daisy
    ask: "If you had a tail, what would it feel like?"
    simpler: "Smooth, or bumpy?"
    replies:
      smooth, soft, slippery, slimy, wet: "Just like mine."
      bumpy, scaly, rough, spiky: "Like a little dragon's."
      fluffy, furry: "That would be so cosy."
    otherwise: "Thank you for telling me. Mine is cool and smooth."
  bath:
    who: bubbles
    ask: "What do you play with in the bath?"
    simpler: "A duck, or a boat?"
    replies:
      duck, ducky: "Quack! I've always wanted one."
      boat, ship: "Toot, toot! Mind my head."
      bubbles, bubble, foam: "Hey, that's my name!"
      cup, toy, doll, fish: "Splish, splash! What fun."
    otherwise: "Thanks for telling me! The sea is my bath."
  dream:
    who: witch
    ask: "What do you think I dream about?"
    simpler: "Cake, or flying?"
    replies:
      cake, food, sweets, pickles, pickle: "Yes! Then I wake up chewing my pillow."
      flying, fly, broom: "Yes! And I never bump into things."
      mermaids, mermaid, island, winning: "Every single night!"
      sleep, sleeping, nap, bed: "Yes! It's very restful."
    otherwise: "Perhaps! Mostly I dream about naps."
  fast:
    who: coco
    ask: "How do you like to go fast?"
    simpler: "By running, or on wheels?"
    replies:
      running, run: "You must have strong legs!"
      wheels, bike, scooter, car, skates, train: "Zoom! I'd love a go."
      swimming, swim: "Just like me!"
    otherwise: "Thanks for telling me! I flick my tail."
