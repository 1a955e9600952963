import java.util.Stack;

record Tray(int size) {}

class Tower {
    final String name;
    final Stack<Tray> trays = new Stack<>();

    Tower(String name) {
        this.name = name;
    }

    void carry(int n, Tower spare, Tower target) {
        if (n > 0) {
            carry(n - 1, target, spare);
            moveTopTo(target);
            spare.carry(n - 1, this, target);
        }
    }

    void moveTopTo(Tower target) {
        Tray tray = target.trays.push(trays.pop());
        System.out.println("Tray " + tray.size() + ": " + name + " to " + target.name);
    }
}

public class TowersAndTrays {
    public static void main(String[] args) {
        Tower first = new Tower("A");
        for (int size = 3; size > 0; size--) {
            first.trays.push(new Tray(size));
        }
        first.carry(3, new Tower("B"), new Tower("C"));
    }
}
