title: The lost pearl
teaser: "Next time, an oyster needs us."
opening: "The island's oyster has lost her pearl. <daisy> Let's take it back!"
won: "The oyster hugs her pearl. <daisy> There you are, little one."
lost: "The pearl arrives late. <witch> I sang the oyster a song."

words:
  oyster, oyster's: "An oyster is a soft sea animal who lives inside two rough shells."

questions:
  - who: daisy
    ask: "The oyster lost her pearl. How does she feel?"
    simpler: "Is she sad, or happy?"
    replies:
      sad, upset, bad, unhappy, lonely, crying, cry: "I think so too. We'll cheer her up!"
      happy, glad, good, great, excited, fine: "She will be, when we get there!"
      scared, worried, frightened, afraid, nervous, scary: "Poor thing. We're coming, little oyster!"
      cross, angry, mad, grumpy: "I get cross when I lose things too."
    otherwise: "Maybe so. I think she misses it."
  - who: bubbles
    ask: "Where can I keep the pearl safe?"
    simpler: "In my pocket, or in my hair?"
    replies:
      pocket: "In it goes, next to my sandwich!"
      hair, head, hat: "Up it goes. Now I'm a princess!"
      bag, box, purse, backpack, chest, basket: "Good idea. I'll shut it tight!"
      hand, hands, hold: "I'll hold on with all my fingers!"
      shell, clam: "A shell! Pearls love those."
      mouth, tummy: "Oops, I might swallow it!"
    otherwise: "Hmm, let me think. I'll hold it very tight!"
  - who: coco
    ask: "The oyster loves her pearl. What's your best toy?"
    simpler: "Is it a teddy, or a ball?"
    replies:
      teddy, bear, bunny, cuddly, doll, dolly, baby: "Lovely! I cuddle a toy shark."
      ball, football: "I play ball with the dolphins!"
      car, truck, train, bike, scooter, tractor: "Wheels! We have none in the sea."
      lego, blocks, bricks: "I build things too, with shells!"
      dinosaur, dragon, unicorn, robot: "What a great friend for an adventure!"
    otherwise: "Thanks for telling me! Mine is my compass."
