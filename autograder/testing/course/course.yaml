name: Games 101
