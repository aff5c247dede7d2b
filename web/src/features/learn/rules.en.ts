export const en = {
  ours: "Our rule",
  oursMeans: "“Our rule” marks a point that the common rules leave open and that Facecard settles.",
  "indian-poker": {
    summary:
      "You see everyone's card but your own. Bet that yours is the highest, or make the others believe that theirs is not.",
    sections: {
      setUp: {
        title: "The cards",
        points: {
          deck: "There are 40 cards: A (worth 1) to 10 in four suits. Suits never break a tie.",
          players: "Two to eight players start with equal stacks.",
          counting: "No card returns to the deck during a game, so it pays to count them.",
        },
      },
      round: {
        title: "A round",
        points: {
          ante: "Everyone puts in 1 chip and is dealt one card.",
          opener:
            "The first seat opens the first round, and the winner of a round opens the next. Turns go round the table.",
          tieOpener: "After a tie, the same player opens again.*",
          turn: "On your turn, fold or add chips: at least 1, and at least enough to match the highest bet. Adding more is a raise. You cannot check.",
          limit:
            "Nobody may bet more than the shortest stack still in the round can cover, so there are no side pots. When that player folds, the limit rises.*",
          timeout: "If your time runs out, you fold.*",
          end: "The round ends when one player is left, who wins whatever the cards are, or when all who are left have bet the same, and the highest card wins.",
          broke: "If the first chip leaves someone with none, the cards are opened at once.",
          reveal: "Every card is shown at the end of a round, after a fold too.",
        },
      },
      tie: {
        title: "A tie",
        points: {
          carry: "A tie for the highest card leaves the pot on the table for the next round.",
          dealtIn:
            "Everyone is dealt in, even with no chips. If anyone has none, nobody puts in a chip and the cards are opened at once.*",
          split:
            "With too few cards for another round, the tied players split the pot. Odd chips go one each in turn order from that round's opener.*",
        },
      },
      end: {
        title: "The end of the game",
        points: {
          when: "The game ends when a round is won and someone has no chips, or when there are fewer cards than players.",
          winner: "Most chips wins. A shared lead is a shared win.",
        },
      },
      leaving: {
        title: "Leaving",
        points: {
          ends: "Leaving ends the game for everyone. The unfinished round's chips go back, and a pot left by a tie is split among those who stay.",
          rank: "The leaver comes last. Among the rest, most chips wins.*",
          grace:
            "A lost connection counts as leaving only after 90 seconds. The turn clock keeps running meanwhile.",
          nobody: "If nobody is connected by then, the game ends with no winner.*",
        },
      },
      house: {
        title: "House rules that a host may turn on",
        points: {
          ten: "Ten penalty: whoever folded a 10 adds 10 chips, or all they have, to the pot when the round ends.",
          knockout:
            "Knockout: a player with no chips drops out and watches, and the others play on to the last player or the last cards.",
          bot: "Bot takes over: a bot plays a leaver's seat, and the game goes on.",
        },
      },
      keys: {
        title: "Keys",
        points: {
          dial: "↑ and ↓ change the amount. M sets the least that you may add, and A the most.",
          act: "B bets, and so does Enter in the amount box. F folds. C continues past a reveal.",
        },
      },
    },
  },
  blackjack: {
    summary: "Get closer to 21 than the dealer without going over.",
    sections: {
      cards: {
        title: "The cards",
        points: {
          shoe: "The shoe holds four decks, and is reshuffled between hands once under half is left.",
          values:
            "2 to 10 count their number, and J, Q and K count 10. An ace counts 11 unless that passes 21, and then 1.",
          natural: "21 in your first two cards is a natural.",
        },
      },
      hand: {
        title: "A hand",
        points: {
          bet: "Everyone bets at once, from 1 chip to their whole stack. With under 1 chip, or no bet in time, you sit the hand out.",
          deal: "You and the dealer get two cards each. The dealer's first is face up.",
          turn: "Hit as often as you like, then stand. Over 21 is a bust and loses at once. If your time runs out, you stand.",
          dealer: "The dealer draws until 17 or more, and stands on a soft 17.",
        },
      },
      pay: {
        title: "What pays",
        points: {
          win: "A higher total, or the dealer's bust, wins your bet. An equal total returns it, and a lower one loses it.",
          natural: "A natural pays 3 to 2 exactly: 15 pays 22.5. Two naturals tie.",
          dealer: "The dealer's natural beats 21 in three or more cards.",
        },
      },
      end: {
        title: "The end of the game",
        points: {
          when: "The game lasts the host's number of hands, or until nobody can bet. Most chips wins.",
          leaving: "A leaver's hand stands and is settled. They come last, and the others play on.",
        },
      },
      house: {
        title: "Casino moves, if the host turns them on",
        points: {
          double: "Double on any two cards, after a split too: twice the bet, and one more card.",
          split:
            "Split equal values into as many as four hands. Split aces get one card each and are not split again, and 21 after a split is no natural.",
          peek: "The dealer checks for a natural before anyone acts.",
        },
      },
    },
  },
};
