// Textbook retrograde analysis with counters: a king on a1 chases a king in the far corner of an
// N x N board. Prints the plies of best play. Usage: retrograde N
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

using States = std::vector<uint32_t>;

int main(int, char **argv) {
    const uint32_t side = atoi(argv[1]), squares = side * side;
    std::vector<States> moves(squares);
    for (uint32_t from = 0; from < squares; from++)
        for (uint32_t row : {from / side - 1, from / side, from / side + 1})
            for (uint32_t col : {from % side - 1, from % side, from % side + 1})
                if (row < side && col < side && row * side + col != from) moves[from].push_back(row * side + col);

    // A state is pursuer * squares + evader. `won` has the pursuer to move, `escapes` the evader.
    std::vector<bool> won(size_t(squares) * squares);
    std::vector<uint8_t> escapes(won.size());
    for (size_t state = 0; state < escapes.size(); state++) escapes[state] = moves[state % squares].size();
    States wins;
    for (uint32_t square = 0; square < squares; square++) {
        wins.push_back(square * squares + square);
        won[wins.back()] = true;
        escapes[wins.back()] = 0;
    }

    States losses = wins;
    for (int plies = 1; !wins.empty() || !losses.empty(); plies++) {
        States new_wins, new_losses;
        for (uint32_t state : losses)
            for (uint32_t pursuer : moves[state / squares])
                if (const uint32_t earlier = pursuer * squares + state % squares; !won[earlier]) {
                    won[earlier] = true;
                    new_wins.push_back(earlier);
                }
        for (uint32_t state : wins)
            for (uint32_t evader : moves[state % squares])
                if (const uint32_t earlier = state - state % squares + evader; escapes[earlier] && !--escapes[earlier])
                    new_losses.push_back(earlier);
        if (won[squares - 1]) return printf("%d\n", plies), 0;
        wins.swap(new_wins);
        losses.swap(new_losses);
    }
    puts("-1");
}
