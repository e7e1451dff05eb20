// The driver for C++ (see drivers.py). The compiler is given NAME, MANY and IN_CLASS.

#define _GLIBCXX_ASSERTIONS  // An index out of range then crashes, and does not pass by luck.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#endif
using namespace std;

#define main main_of_solution
#include "solution.cpp"
#undef main

namespace driver {

vector<string> split(const string& text, char mark) {
    vector<string> parts;
    istringstream stream(text);
    for (string part; getline(stream, part, mark);) parts.push_back(part);
    return parts;
}

string json(bool value) { return value ? "true" : "false"; }

string json(const string& text) {
    string written = "\"";
    for (unsigned char code : text) {
        char escape[7];
        snprintf(escape, sizeof escape, "\\u%04x", code);
        written += escape;
    }
    return written + '"';
}

string json(char letter) { return json(string(1, letter)); }

template <class Item>
string json(const vector<Item>& items) {
    string written;
    for (const Item& item : items) written += (written.empty() ? "" : ",") + json(item);
    return "[" + written + "]";
}

void reply(const string& fields) {
    fflush(stdout);
    cout << "\x1e{" << fields << "}" << endl;
}

}  // namespace driver

int main() {
    setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // A crash then loses no line that was printed.
    driver::reply("");
    for (string request; getline(cin, request);) {
        vector<string> fields = driver::split(request, ' ');
        vector<vector<char>> board;
        for (string row : driver::split(fields[0], '/')) board.emplace_back(row.begin(), row.end());
#if MANY
        vector<string> asked = driver::split(fields[1], ',');
#else
        string asked = fields[1];
#endif
#if IN_CLASS
        auto value = make_unique<Solution>()->NAME(board, asked);
#else
        auto value = NAME(board, asked);
#endif
        driver::reply("\"value\":" + driver::json(value) + ",\"board\":" + driver::json(board));
    }
}
