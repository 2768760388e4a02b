api: 1
title: "My Game"
summary: "Two small methods: catch falling coins in a basket."
kit: wolfie
entry: given/main.ts
screen: { width: WIDTH, height: HEIGHT }
controls: arrows move the basket
