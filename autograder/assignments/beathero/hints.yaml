- title: Count the timer down
  checks: [timer-counts-down, timer-waits]
  hints:
    - update runs 60 times a second, and the stub's frameCounter counts those ticks. The seconds that are left can be worked out from it.
    - Divide the ticks by 60 to get the seconds gone, and take that from the length of the game. Math.ceil makes it a whole number. Draw it as a text on the playing screen.
    - If the timer starts short after a wait, something counts while the stage is still start. Count, or schedule the counting, only once Space has been pressed. Until then, draw the start screen and not the game.

- title: End the game
  checks: [timer-ends-game, beats-gone-at-end]
  hints:
    - The stub has a third stage, and draw already has a screen for it, but nothing ever switches to it. Which function is the first to know that the time is up?
    - Test for at most 0 and not for exactly 0, since a timer with fractions can step over it. Draw beats only in the playing stage.

- title: Play the music
  checks: [music-plays]
  hints:
    - Music is started once, at the moment that the stage changes to playing. Starting it again takes it back to its first note.
    - playSoundClip plays a sound once, and so does the action play-once. The action play of manageBackgroundMusic goes round and round.

- title: Keep beats coming
  checks: [beats-keep-coming, beats-wait, beats-fall-straight]
  hints:
    - "Three things must each happen to every beat: it is made, it is moved and it is drawn. The stub moves and draws only the first one in beatList."
    - The remainder of frameCounter divided by 60 is 0 once a second, which is a good moment for a new beat. Or use scheduleCallbackEvery, once, when Space is pressed.
    - Loop over beatList in update to move each beat, and again in draw to draw each. An offset is right and then down, so its first number is 0.

- title: Choose a stream and a direction
  checks: [beats-three-streams, beats-random-stream, beats-random-direction, beats-pictures]
  hints:
    - Keep the three x positions in one array, and the four angles in another. Choosing is then picking an index.
    - Math.random is at least 0 and under 1. Multiply it by the array's length and round down. Rounding to the nearest would be unfair to the two ends.
    - Pick inside generateBeat, so that it happens afresh for each beat. Every direction uses the same picture, turned with rotateBy.

- title: Keep beats off the widgets
  checks: [beats-clear-of-widgets]
  hints:
    - A position is a beat's centre, so its top edge is 40 pixels higher. Where is that edge when a beat first shows, and where are your texts?
    - What is drawn later covers what was drawn earlier. Beats, then the top-bar picture, then the texts lets beats slide out from behind the bar.

- title: Find the lowest beat
  checks: [lowest-beat-only, lowest-skips-stopped]
  hints:
    - y grows downward, so the lowest beat has the largest y. Choose that beat first, without looking at the key, and compare afterwards.
    - A beat that has been hit or missed stays in your list for a moment. Give each beat a key that says whether it is still falling, and pass over those that are not.

- title: Hit or miss
  checks: [hit-possible, hit-right-key, miss-wrong-key, stray-keys]
  hints:
    - "Print the key's name next to the beat's angle, and play. An unturned arrow points up, and each 90 degrees goes clockwise: right, down, left."
    - "There are four cases: the key is no arrow, there is no beat, the key matches, or it does not. In the first two, leave the beats alone."
    - Your search for the lowest beat can come back with nothing. Test for that before you use what it gave you.

- title: Show the key
  checks: [key-indicator]
  hints:
    - onKeyDown cannot draw. Let it note which arrow key was pressed, and let draw show what was noted. The key's name as a text is enough.
    - If you turn the arrow-key picture, remember that rotateBy adds to the last turn. Turn by the angle that you want less the one that getRotationAngle gives.

- title: Stop, linger and disappear
  checks: [verdict-stops-beat, verdict-lingers, falling-beats-stay]
  hints:
    - "A beat has three ages: falling, lingering and gone. Move only the falling ones, and draw the lingering ones too. changeImage gives a beat its new picture when it stops."
    - Give a stopped beat a count of ticks that update runs down, or schedule an arrow function that removes it. scheduleCallbackAfter takes seconds, not ticks.
    - "By the time a beat is removed, the list has changed, so an index or the first place may now hold another beat. Remove the beat itself: filter keeps all the others."

- title: Miss at the floor
  checks: [miss-at-floor]
  hints:
    - Just after you move a beat, ask getPosition where it is and compare that with HEIGHT. A beat may step over the line, so do not test for exactly equal.
    - Call the same function as for a wrong key, and only for a beat that is still falling, or it will be missed again on every tick.

- title: Points and sounds for a verdict
  checks: [hit-shows-points, miss-shows-nothing, verdict-sounds]
  hints:
    - A sound happens once, so play it where the beat is judged. A text must be drawn on every tick, so it belongs in draw.
    - Let each beat remember whether it was a hit or a miss. In the loop that draws beats, draw the points for hits only, a little to one side of the beat's centre.

- title: Enter a zone
  checks: [zone-colors, zone-speeds, zone-turns, zone-turn-counts]
  hints:
    - An array of three objects can hold each zone's top, picture, speed and points. A small function can then say which zone a y is in.
    - Being in a zone lasts many ticks, but entering it takes one. Let each beat remember its zone, and act only when its y gives a different one.
    - After a second turn, the angle that you just picked is not the way that the beat points. Work the direction out from getRotationAngle, and it cannot go stale.

- title: Keep the score
  checks: [score-shown, score-only-hits, score-by-zone, score-labels]
  hints:
    - Keep the score in one variable outside your functions. Add to it in one place only, where a beat becomes a hit, and draw it on every tick.
    - Take the points from the zone that the beat is in when it is hit, and use that same number for the text beside it.

- title: Show the final score
  checks: [score-final, score-frozen]
  hints:
    - Build the end screen's text inside draw. A text that was built when the program started still holds the score from then.
    - Beats that are no longer drawn may still be in your list. Does onKeyDown look at the stage before it plays a key against them?

- title: Tidy the whole program
  checks: [draw-only-draws, uses-collections, never-crashes]
  hints:
    - Read draw and each function that it calls. Anything that makes, moves, turns, counts, plays or changes the stage belongs in update or onKeyDown.
    - An element that never changes can be created once, at the top of the file. To show one picture in three places, create three elements.
    - A crash names its line. Ask what that line does when the list of beats is empty, as it is at the start, after a run of hits and at the end.

- title: Go for an A+
  checks: [a-plus-option]
  hints:
    - "Pick one option and finish it. The message has a line for each of the three: only yours matters."
    - A choice on the start screen is a variable that a key changes, and that the rules read later. For Super-Beats, choose three different beat numbers when the game starts.
    - "A colour can be three numbers: red, green and blue. Work out what share of the time has gone, and let red grow with it while green shrinks."
