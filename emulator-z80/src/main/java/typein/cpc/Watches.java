package typein.cpc;

import org.jspecify.annotations.Nullable;

/**
 * The table of watched addresses, for those who look at the machine from outside. Addresses are the CPU's, whatever is
 * mapped there. Watches on one address are called in the order in which they were set; they outlive a power cycle.
 */
public final class Watches {
    /** A watch that has been set. */
    public interface Handle {
        /** May be called from within any watch, and more than once. */
        void remove();
    }

    /** Told of a byte that has been read, or is about to be written. */
    @FunctionalInterface
    public interface MemoryListener {
        void onAccess(int address, int value);
    }

    /** Told of a byte that has gone through a port. */
    @FunctionalInterface
    public interface PortListener {
        void onAccess(int port, int value, boolean write);
    }

    private static final int ADDRESSES = 0x10000;

    final Table executions = new Table(ADDRESSES);
    final Table reads = new Table(ADDRESSES);
    final Table writes = new Table(ADDRESSES);
    final Table inputs = new Table(1);
    final Table outputs = new Table(1);
    final Table romSwitches = new Table(1);
    final Table steps = new Table(1);

    Watches() {}

    /** Runs before the instruction at this address does. */
    public Handle onExecute(int address, Runnable action) {
        return executions.add(address & 0xFFFF, (where, value, write) -> action.run());
    }

    /** Sees reads of data, not those of an instruction's own bytes. */
    public Handle onRead(int address, MemoryListener listener) {
        return reads.add(address & 0xFFFF, (where, value, write) -> listener.onAccess(where, value));
    }

    public Handle onWrite(int address, MemoryListener listener) {
        return writes.add(address & 0xFFFF, (where, value, write) -> listener.onAccess(where, value));
    }

    /** Sees both ways, so that a loop that waits on a port has to be run pass by pass. */
    public Handle onPort(PortListener listener) {
        Handle in = inputs.add(0, listener);
        Handle out = onOutput(listener);
        return () -> {
            in.remove();
            out.remove();
        };
    }

    public Handle onOutput(PortListener listener) {
        return outputs.add(0, listener);
    }

    /** Runs after each write to the gate array that leaves a ROM switched on. */
    public Handle onRomOn(Runnable action) {
        return romSwitches.add(0, (where, value, write) -> action.run());
    }

    /** Runs before every instruction, which slows the machine. */
    public Handle onEveryInstruction(Runnable action) {
        return steps.add(0, (where, value, write) -> action.run());
    }

    /** A chain of watches for each slot, and a flag that is quick to test. */
    static final class Table {
        final boolean[] marked;
        private final @Nullable Watch[] chains;
        private int count;

        private Table(int slots) {
            marked = new boolean[slots];
            chains = new Watch[slots];
        }

        boolean isEmpty() {
            return count == 0;
        }

        void fire(int slot, int address, int value, boolean write) {
            if (count != 0) {
                call(slot, address, value, write);
            }
        }

        private void call(int slot, int address, int value, boolean write) {
            for (Watch watch = chains[slot]; watch != null; watch = watch.next) {
                if (!watch.removed) {
                    watch.listener.onAccess(address, value, write);
                }
            }
        }

        private Handle add(int slot, PortListener listener) {
            Watch watch = new Watch(slot, listener);
            relink(slot, null, watch);
            count++;
            return watch;
        }

        /** Makes the link that leads to {@code from} lead to {@code to}. */
        private void relink(int slot, @Nullable Watch from, @Nullable Watch to) {
            Watch before = null;
            for (Watch watch = chains[slot]; watch != null && !watch.equals(from); watch = watch.next) {
                before = watch;
            }
            if (before == null) {
                chains[slot] = to;
            } else {
                before.next = to;
            }
            marked[slot] = chains[slot] != null;
        }

        private final class Watch implements Handle {
            private final int slot;
            private final PortListener listener;
            private @Nullable Watch next;
            private boolean removed;

            Watch(int slot, PortListener listener) {
                this.slot = slot;
                this.listener = listener;
            }

            @Override
            public void remove() {
                if (!removed) {
                    removed = true;
                    count--;
                    relink(slot, this, next);
                }
            }
        }
    }
}
