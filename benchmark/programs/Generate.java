import java.util.Random;

public class Generate {
    public static void main(String[] arguments) {
        Random random = new Random(Long.parseLong(arguments[0]));
        int length = 1 + random.nextInt(20);
        System.out.println(length);
        for (int i = 0; i < length; i++) {
            System.out.println(random.nextInt(1000));
        }
    }
}
