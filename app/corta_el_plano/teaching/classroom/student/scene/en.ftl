finished = You are done. Help the person next to you.
