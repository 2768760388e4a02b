api: 1
order: 3
title: Submarine
summary: "Events, collisions, replays and shaders: keep a submarine breathing among mines."
kit: wolfie
entry: given/main.ts
screen: { width: SCREEN_SIZE, height: SCREEN_SIZE }
controls: arrows steer, space fires
heldKeys: [up, down, left, right, w, a, s, d]
usesPointer: true
