class Frog:
    def jump(self, direction):
        self.direction = direction
