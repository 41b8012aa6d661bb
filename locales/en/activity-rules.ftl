# The activity `rules`. docs/contributing.md says how its keys are made.

rules = Write the rules
rules-about = Pupils put rule cards in order until the proof finds no way to win, hold a tournament, and compare rules with learning and search.
rules-teaches = Not every clever machine learns. Written rules work where a person can think of every case.

rules-lobby = Join us
rules-lobby-pupil = You are in! Wait for your teacher.
rules-lobby-alone = This robot cannot learn. It does only what you tell it.
rules-lobby-say = “Today’s robot cannot learn. It does only what you tell it. Scan the code, or type it.” Press Next when the names are there.
rules-lobby-ask = What tips would you give a beginner at tic-tac-toe?
rules-lobby-hear = Take the centre, block, take corners. Those tips are today’s cards.

rules-predict = Guess
rules-predict-pupil = Pick your guess.
rules-predict-alone = There are eight rule cards. The robot follows the first that fits.
rules-predict-say = “There are eight cards, each with one rule. The robot follows the first card that fits. Make your guess.”
rules-predict-ask = Why did you guess that?
rules-predict-hear = Reasons, not right answers. The guesses come back after the tournament.
rules-question-cards = How few rules can make a robot unbeatable?

rules-build = Build your robot
rules-build-pupil = Make your robot unbeatable.
rules-build-alone = Tap cards, and put them in order. See how it loses, and fix that.
rules-build-say = “Tap cards, and put them in order. The computer tries every game, and shows you the shortest way to beat you. Find the move where your robot went wrong, and fix it.”
rules-build-ask = Why does the order matter?
rules-build-hear = A card that fits hides all those below it. Corner above Block means that it often forgets to block.

rules-enter = Trim it and enter
rules-enter-pupil = Use fewer cards. Then enter the tournament.
rules-enter-alone = Take a card out. If it stays unbeatable, that card was not needed.
rules-enter-say = “Take out each card that you do not need. Then enter your best list. You can enter another until we start.” Go on when everyone has entered.
rules-enter-ask = How do you know that a card is not needed?
rules-enter-hear = Take it out. If the count stays at zero, that is proved.

rules-tournament = Tournament
rules-tournament-pupil = Look at the big screen.
rules-tournament-alone = Your robot played all the others. Points come from punishing mistakes.
rules-tournament-say = “Every robot has played every other, and two guests. Here are the winner’s cards.”
rules-tournament-ask = Is never losing the same as winning most?
rules-tournament-hear = No. Two unbeatable robots always draw. Points come from punishing mistakes, as Fork does.

rules-compare = Three ways to be unbeatable
rules-compare-pupil = Three robots that never lose.
rules-compare-alone = Three robots never lose. One was told, one learned, and one looks ahead.
rules-compare-say = “All three are proved unbeatable. One was told, one learned from a partner who hunted its weaknesses, and one looks ahead.” Point to the guesses.
rules-compare-ask = Which way would you pick for chess? For spotting cats in photos?
rules-compare-hear = Chess programs join search with learning. Nobody can write the rules for a cat, so that is learned.

rules-ticket = Exit ticket
rules-ticket-pupil = Pick one answer.
rules-ticket-say = “Answer these questions on your own.” When all have answered, reveal the answers one by one.
rules-ticket-ask = Which question was the hardest?
rules-ticket-hear = Let pupils explain their choice before you reveal.
rules-question-order = The cards are: 1. Corner, 2. Win. A corner is free, and a side would win. What does the robot take?
rules-question-order-1 = The side
rules-question-order-2 = The corner
rules-question-order-3 = Either one
rules-question-order-why = The first card that fits decides, even when that is silly.
rules-question-again = You beat a card robot with a trick. Can that trick work again?
rules-question-again-1 = Yes, until someone changes its cards
rules-question-again-2 = No, it learns from each defeat
rules-question-again-3 = No, it makes itself a new card
rules-question-again-why = Written rules never change by themselves.
rules-question-cats = Which job needs learning most?
rules-question-cats-1 = Adding up prices
rules-question-cats-2 = Putting names in order
rules-question-cats-3 = Reading handwriting
rules-question-cats-why = Nobody can write a rule for every hand.

rules-results = What we did
rules-results-say = Thank the class. Your page has what each pupil tried, their answers, and the question most missed.
rules-results-pupil = You programmed a robot today.
rules-results-ask = When would you want written rules, and not learning?
rules-results-hear = When we must be able to read and check them: lifts, traffic lights, counting votes.
