class Echo {
    int first;
public:
    Echo(vector<vector<int>>& start) : first(start[1][0]) {}
    long long add(long long a, int b) {
        cout << "debugging" << endl;
        auto count = [&](this auto&& count, int left) { if (left == 0) return a; return count(left - 1) + 1; };
        return count(b);
    }
    double half(double x) { return x / 2; }
    vector<vector<string>> words(vector<vector<string>>& given) { return given; }
    vector<char> letters(vector<char>& given, bool keep) { return keep ? given : vector<char>(); }
    ListNode* list(ListNode* head) { return new ListNode(first, head); }
    TreeNode* tree(TreeNode* root) { return root; }
    void fail(int code) { assert(code == 0); }
};
