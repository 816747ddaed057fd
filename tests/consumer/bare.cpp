// What game.cpp's size is measured against.

int main() {}
