import java.util.Random;
import java.util.stream.Collectors;

public class Generate {
    public static void main(String[] args) {
        Random random = new Random(Long.parseLong(args[0]));
        int n = Integer.parseInt(args[1]);
        int least = Integer.parseInt(args[2]);
        int most = Integer.parseInt(args[3]);
        System.out.println(n);
        System.out.println(
                random.ints(n, least, most + 1).mapToObj(Integer::toString).collect(Collectors.joining(" ")));
    }
}
