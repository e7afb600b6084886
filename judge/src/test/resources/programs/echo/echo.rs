use std::cell::RefCell;
use std::rc::Rc;
struct Echo { first: i32 }
impl Echo {
    fn new(start: Vec<Vec<i32>>) -> Self { Echo { first: start[1][0] } }
    fn add(&self, a: i64, b: i32) -> i64 { println!("debugging"); a + b as i64 }
    fn half(&self, x: f64) -> f64 { x / 2.0 }
    fn words(&self, given: Vec<Vec<String>>) -> Vec<Vec<String>> { given }
    fn letters(&self, given: Vec<char>, keep: bool) -> Vec<char> { if keep { given } else { vec![] } }
    fn list(&self, head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { Some(Box::new(ListNode { val: self.first, next: head })) }
    fn tree(&self, root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> { root }
    fn fail(&self, code: i32) { assert!(code == 0); }
}
