// The usual contest method for Codeforces 362A: one BFS a piece, and a parity test.
#include <algorithm>
#include <array>
#include <cstdio>

using Distances = std::array<int, 64>;

static Distances distances(int start) {
    Distances found;
    found.fill(-1);
    found[start] = 0;
    int queue[64] = {start}, end = 1;
    for (int next = 0; next < end; next++) {
        const int from = queue[next];
        for (int row : {from / 8 - 2, from / 8 + 2})
            for (int col : {from % 8 - 2, from % 8 + 2})
                if (0 <= row && row < 8 && 0 <= col && col < 8 && found[row * 8 + col] < 0) {
                    found[row * 8 + col] = found[from] + 1;
                    queue[end++] = row * 8 + col;
                }
    }
    return found;
}

int main() {
    int boards;
    if (scanf("%d", &boards) != 1) return 1;
    for (char cells[65]; boards > 0; boards--) {
        for (int row = 0; row < 8; row++)
            if (scanf("%8s", cells + row * 8) != 1) return 1;
        char *first = std::find(cells, cells + 64, 'K'), *second = std::find(first + 1, cells + 64, 'K');
        const Distances a = distances(first - cells), b = distances(second - cells);
        bool meet = false;
        for (int s = 0; s < 64; s++) meet |= cells[s] != '#' && a[s] >= 0 && b[s] >= 0 && (a[s] + b[s]) % 2 == 0;
        puts(meet ? "YES" : "NO");
    }
}
