/** Wrong: it lets the run be empty. */
public class Wrong {
    public static void main(String[] args) {
        java.util.Scanner input = new java.util.Scanner(System.in);
        int best = 0;
        int sum = 0;
        for (int left = input.nextInt(); left > 0; left--) {
            sum = Math.max(sum, 0) + input.nextInt();
            best = Math.max(best, sum);
        }
        System.out.println(best);
    }
}
