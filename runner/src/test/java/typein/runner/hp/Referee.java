package typein.runner.hp;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The pawn race's rules, written from the game's description and sharing nothing with the listing. */
final class Referee {
    static final int CALCULATOR = 0;
    static final int PLAYER = 1;
    static final int LAST_PLAYABLE = 80;

    /** The squares of each side's three pawns. */
    private final int[][] pawns;

    Referee(int[] calculator, int[] player) {
        pawns = new int[][] {calculator.clone(), player.clone()};
    }

    /** From the digits that SHOW gives, whose leading zeros are dropped. */
    static Referee ofDigits(String digits) {
        long board = Long.parseLong(digits);
        int[] squares = new int[6];
        for (int i = 5; i >= 0; i--, board /= 100) {
            squares[i] = (int) (board % 100);
        }
        return new Referee(Arrays.copyOf(squares, 3), Arrays.copyOfRange(squares, 3, 6));
    }

    String digits() {
        long board = 0;
        for (int i = 0; i < 6; i++) {
            board = 100 * board + pawns[i / 3][i % 3];
        }
        return Long.toString(board);
    }

    /** In rising order. */
    int[] playable(int side) {
        return IntStream.of(pawns[side])
                .filter(square -> square <= LAST_PLAYABLE)
                .sorted()
                .toArray();
    }

    boolean mayPlay(int side, int square) {
        return IntStream.of(playable(side)).anyMatch(playable -> playable == square);
    }

    boolean hasWon(int side) {
        return playable(side).length == 0;
    }

    void play(int mover, int square, int roll) {
        int side = mover;
        int pawn = find(mover, square, -1);
        while (pawn >= 0) {
            int target = pawns[side][pawn] + (side == mover ? roll : -roll);
            pawns[side][pawn] = Math.min(target, 99);
            if (target == 0 || target > 99) {
                return;
            }
            int own = find(side, target, pawn);
            side = own >= 0 ? side : 1 - side;
            pawn = own >= 0 ? own : find(side, target, -1);
        }
    }

    private int find(int side, int square, int except) {
        return IntStream.range(0, 3)
                .filter(pawn -> pawn != except && pawns[side][pawn] == square)
                .findFirst()
                .orElse(-1);
    }

    /** The same for equal positions, in whatever order their pawns are. */
    @Override
    public String toString() {
        return Arrays.stream(pawns)
                .map(side -> Arrays.toString(IntStream.of(side).sorted().toArray()))
                .toList()
                .toString();
    }
}
