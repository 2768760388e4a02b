api: 1
order: 1
title: Froggy
summary: "Classes and methods: get a frog across nine lanes of traffic."
kit: pygame
entry: given/main.ts
screen: { width: WIDTH, height: HEIGHT }
controls: arrows hop
vocabulary:
  - forward
  - backward
  - left
  - right
  - rest-forward
  - rest-backward
  - rest-left
  - rest-right
  - jump-forward
  - jump-backward
  - jump-left
  - jump-right
