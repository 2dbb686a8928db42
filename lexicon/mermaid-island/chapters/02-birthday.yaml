title: Grandpa Turtle's birthday
teaser: "Next time, it's Grandpa Turtle's birthday."
opening: "It's Grandpa Turtle's birthday, on the island. <bubbles> And I've got the cake on my head!"
won: "Grandpa Turtle blows out his candles. <bubbles> Soggy cake for everybody!"
lost: "The cake comes late. <witch> I sang him happy birthday twice."

questions:
  - who: bubbles
    ask: "What kind of cake do you like?"
    simpler: "Chocolate, or strawberry?"
    replies:
      chocolate: "Chocolate! I get it all over my nose."
      strawberry, strawberries, pink: "Strawberry! It smells like summer."
      vanilla, plain, sponge, lemon, carrot, banana: "Yum! Save me a slice."
      sprinkles, rainbow, icing, frosting: "The top is the best bit!"
    otherwise: "Thanks for telling me! I like wobbly seaweed cake."
  - who: daisy
    ask: "How will Grandpa Turtle feel when he gets his cake?"
    simpler: "Happy, or sleepy?"
    replies:
      happy, glad, good, great, excited, fine: "Yes! He'll smile his slowest smile."
      sleepy, tired: "He may well be. He is a hundred!"
      surprised, surprise: "Yes! He doesn't know we're coming."
      hungry, full: "Then he can have two slices."
    otherwise: "Maybe so. I hope he smiles."
  - who: coco
    ask: "Which party game do you like best?"
    simpler: "Dancing, or hide and seek?"
    replies:
      dancing, dance, statues, bumps, chairs, musical, freeze: "Games with music are the best!"
      hide and seek, hide, hiding: "I always hide in the seaweed!"
      parcel: "I love ripping the paper!"
      tag, chase, running, race: "You'd never catch me in the water!"
    otherwise: "Thanks for telling me! I like splashing contests."
