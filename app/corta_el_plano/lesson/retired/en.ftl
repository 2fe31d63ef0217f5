title = More classes, more data
    .topic = Softmax and histograms
    .idea = With classes, boosting adds up scores and [softmax|softmax] turns them into probabilities. With lots of data, it uses [histograms|histogramas].
    .note = This is for students who already know the exponential function.
