#include <bits/stdc++.h>
using namespace std;

int main() {
    int count;
    cin >> count;
    vector<long long> numbers(count);
    for (auto &number : numbers)
        cin >> number;
    sort(numbers.begin(), numbers.end());
    for (auto number : numbers)
        cout << number << "\n";
}
