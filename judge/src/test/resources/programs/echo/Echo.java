class Echo {
    private final int first;
    public Echo(int[][] start) { first = start[1][0]; }
    public long add(long a, int b) { System.out.println("debugging"); return a + b; }
    public double half(double x) { return x / 2; }
    public List<List<String>> words(List<List<String>> given) { return new ArrayList<>(given); }
    public char[] letters(char[] given, boolean keep) { return keep ? given : new char[0]; }
    public ListNode list(ListNode head) { return new ListNode(first, head); }
    public TreeNode tree(TreeNode root) { return root; }
    public void fail(int code) { if (code != 0) throw new IllegalStateException(); }
}
