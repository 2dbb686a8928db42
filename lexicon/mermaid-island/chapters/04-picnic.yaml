title: The picnic
teaser: "Next time, there's a picnic."
opening: "There's a picnic on the island today. <coco> I've got the basket. Let's move!"
won: "Seaweed sandwiches for all! <coco> And one for the witch."
lost: "The witch has spread the blanket. <witch> I hope you brought pickles."

questions:
  - who: coco
    ask: "What do you like in your sandwich?"
    simpler: "Cheese, or jam?"
    replies:
      cheese: "Cheese! That makes an explorer strong."
      jam, jelly, honey, chocolate, nutella: "Sweet and sticky! Yum."
      ham, chicken, tuna, egg, turkey: "That would fill me up!"
      peanut butter, butter: "That sticks to my teeth!"
    otherwise: "Thanks for telling me! I like crunchy seaweed."
  - who: bubbles
    ask: "Something is wriggling in the basket! What could it be?"
    simpler: "A crab, or a fish?"
    replies:
      crab, lobster: "Snip, snap! Out you go, cheeky."
      fish, fishy: "A fish! He's eaten a biscuit."
      worm, snake, eel: "So wiggly! Off you swim."
      octopus, jellyfish: "So many legs, and all in the jam!"
    otherwise: "Let me feel. Oh, it's my own tail!"
  - who: daisy
    ask: "The witch has no lunch. How does she feel?"
    simpler: "Is she hungry, or happy?"
    replies:
      hungry, starving: "Yes, I heard her tummy. Let's share."
      happy, glad, good, great, excited, fine: "She will be, if we share."
      sad, upset, bad, unhappy, lonely, crying, cry: "I think so too. We'll share ours."
      cross, angry, mad, grumpy: "A sandwich will cheer her up."
    otherwise: "Maybe so. Let's save her a sandwich."
