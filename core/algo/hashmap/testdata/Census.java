// Prints what java.util.HashMap makes of some keys and hashes, as the lines of census.txt:
//   java --add-opens java.base/java.util=ALL-UNNAMED Census.java > census.txt
import java.lang.reflect.Field;
import java.util.HashMap;

public class Census {
  record Key(int number, int code) implements Comparable<Key> {
    public int hashCode() { return code; }
    public int compareTo(Key other) { return Integer.compare(number, other.number); }
  }

  static int scrambled(long z) {
    z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
    z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
    return (int) (z ^ z >>> 31);
  }

  static Object field(Object of, String type, String name) throws Exception {
    Field field = Class.forName("java.util.HashMap" + type).getDeclaredField(name);
    field.setAccessible(true);
    return field.get(of);
  }

  static long depths(Object node, int depth) throws Exception {
    if (node == null) return 0;
    return depth + depths(field(node, "$TreeNode", "left"), depth + 1) + depths(field(node, "$TreeNode", "right"), depth + 1);
  }

  public static void main(String[] args) throws Exception {
    System.out.println("hash load_factor keys slots trees visits order");
    for (String hash : new String[] {"good", "bad", "constant", "high_bits"})
      for (float load : new float[] {0.75f, 9f})
        for (int keys : new int[] {9, 10, 11, 13, 100, 1200, 5000}) {
          var map = new HashMap<Key, Key>(16, load);
          for (int n = 1000; n < 1000 + keys; n++)
            map.put(new Key(n, switch (hash) {
              case "good" -> scrambled(n);
              case "bad" -> 1 + (scrambled(n) & 3) * 3;
              case "constant" -> 7;
              default -> n << 16;
            }), null);
          Object[] slots = (Object[]) field(map, "", "table");
          long trees = 0, visits = 0;
          for (Object node : slots)
            if (node != null && node.getClass().getSimpleName().equals("TreeNode")) {
              trees++;
              visits += depths(node, 1);
            } else for (int place = 1; node != null; node = field(node, "$Node", "next")) visits += place++;
          int order = 0;
          for (Key key : map.keySet()) order = 31 * order + key.number;
          System.out.println(hash + " " + load + " " + keys + " " + slots.length + " " + trees + " " + visits + " " + order);
        }
  }
}
