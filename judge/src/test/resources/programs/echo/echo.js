var Echo = function(start) {
    const least = new MinPriorityQueue();
    const waiting = new Queue();
    [9, start[1][0], 8].forEach((value) => least.enqueue(value));
    waiting.enqueue(least.dequeue());
    this.first = waiting.front();
};
Echo.prototype.add = function(a, b) { console.log('debugging'); return a + b; };
Echo.prototype.half = (x) => x / 2;
Echo.prototype.words = (given) => given;
Echo.prototype.letters = (given, keep) => keep ? given : [];
Echo.prototype.list = function(head) { return new ListNode(this.first, head); };
Echo.prototype.tree = (root) => root;
Echo.prototype.fail = function(code) { if (code !== 0) throw new Error(); };
