type Echo struct{ first int }
func Constructor(start [][]int) Echo { return Echo{min(start[1][0], 9)} }
func (this *Echo) Add(a int64, b int) int64 { fmt.Println("debugging"); return a + int64(b) }
func (this *Echo) Half(x float64) float64 { return x / 2 }
func (this *Echo) Words(given [][]string) [][]string { return given }
func (this *Echo) Letters(given []byte, keep bool) []byte { if keep { return given }; return nil }
func (this *Echo) List(head *ListNode) *ListNode { return &ListNode{this.first, head} }
func (this *Echo) Tree(root *TreeNode) *TreeNode { return root }
func (this *Echo) Fail(code int) { if code != 0 { panic(code) } }
