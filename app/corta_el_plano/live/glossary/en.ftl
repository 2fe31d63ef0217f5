## The labels of an entry's details

details =
    .formula = Formula
    .english = Also called

## The entries. An id is what `[words|id]` cites in other catalogs.
## `.english` has its other usual names, and is not shown if it is empty.
## A formula may hold <i>, <sub> and <sup>. glossary.toml has what is the same in every language.

clase = Class
    .definition = The group that a point belongs to. It is what we want to guess.
    .example = The plane has two classes, ink and coral. An inbox has “spam” and “not spam.”
    .english = label, category

clasificar = Classify
    .definition = To decide a point’s class from what we know about it. The rule that does so is a model.
    .example = A point arrives in an area where nearly all the others are coral, so you classify it as coral.
    .english = label, predict a class

entrenamiento = Training
    .definition = Learning from examples whose answer is already known. Those examples are the training points.
    .example = The 44 colored points on the plane: the cuts are chosen with them.
    .english = fitting

corte = Cut
    .definition = A yes-or-no question about a single column. It divides a region in two.
    .example = “x ≤ { DECIMAL(3.6, places: 1) }?” puts the points that say yes on the left and those that say no on the right.
    .english = split

gini = Gini impurity
    .definition = How mixed a group is: the probability that two points drawn at random, putting the first one back, are of different classes.
    .example = With 3 ink and 1 coral: 1 − (3/4)² − (1/4)² = { DECIMAL(0.375) }.
    .formula = Gini = 1 − <i>p</i><sub>1</sub>² − <i>p</i><sub>2</sub>² − …, where each <i>p</i> is one class’s share
    .english = Gini index

pura = Pure region
    .definition = A region whose points are all of one class. There is nothing left to separate in it.
    .example = With 4 ink and 0 coral: 1 − (4/4)² = 0.
    .english = pure node

entropia = Entropy
    .definition = Another measure of the mix: how surprising it is, on average, to draw a point. It is 0 with one class and 1 with two classes half and half. It nearly always picks the same cuts as Gini.
    .example = With 3 ink and 1 coral: −(3/4) · log₂(3/4) − (1/4) · log₂(1/4) = { DECIMAL(0.811) }.
    .formula = <i>H</i> = −<i>p</i><sub>1</sub> log<sub>2</sub> <i>p</i><sub>1</sub> − <i>p</i><sub>2</sub> log<sub>2</sub> <i>p</i><sub>2</sub> − …
    .english = Shannon entropy

ganancia = Gain
    .definition = How much of the mix a cut removes: the Gini before minus the Gini after. Each side is weighted by its number of points.
    .example = A group with Gini { DECIMAL(0.5, places: 1) } is cut into 2 points with Gini 0 and 6 with Gini 4/9: { DECIMAL(0.5, places: 1) } − (2/8) · 0 − (6/8) · (4/9) = { DECIMAL(0.167) }.
    .formula = gain = Gini − (<i>n</i><sub>yes</sub>/<i>n</i>) · Gini<sub>yes</sub> − (<i>n</i><sub>no</sub>/<i>n</i>) · Gini<sub>no</sub>
    .english = impurity decrease; with entropy, information gain

umbral = Threshold
    .definition = The number that a cut compares with. It is enough to try one in each gap between two neighboring points.
    .example = Between a point at { DECIMAL(3.5, places: 1) } and another at { DECIMAL(3.7, places: 1) }, we try ({ DECIMAL(3.5, places: 1) } + { DECIMAL(3.7, places: 1) })/2 = { DECIMAL(3.6, places: 1) }.
    .english = split point, cut point

voraz = Greedy
    .definition = A greedy method picks what is best at each step, without looking ahead or going back. It is fast, but doesn’t always give the best final result.
    .example = To pay 6 with coins worth 4, 3 and 1, the greedy method uses 4 + 1 + 1, when 3 + 3 would do.
    .english = { "" }

arbol-de-decision = Decision tree
    .definition = A chain of yes-or-no questions: each answer leads to another question or to a prediction.
    .example = Is x ≤ { DECIMAL(3.6, places: 1) }? If yes, ink. If not, is y ≤ { DECIMAL(4.3, places: 1) }? If yes, ink; if not, coral.
    .english = classification tree, regression tree

raiz = Root
    .definition = The tree’s first question, and the only one that every point answers.
    .example = It is drawn at the top. On the plane, it is the cut that runs all the way across.
    .english = root node

hoja = Leaf
    .definition = The end of a branch of the tree. It is a region of the plane, and predicts the most common class there.
    .example = Each cut adds one leaf: with 2 cuts there are 3.
    .english = terminal node

validacion = Validation
    .definition = Measuring a model on new points, which it didn’t see in training. It is the only way to know whether it learned or memorized.
    .example = Like an exam with different problems from the ones you did in class.
    .english = holdout validation

acierto = Accuracy
    .definition = The share of points that the model classifies correctly. The rest is its error.
    .example = With 170 right out of 200: 170/200 = { PERCENT(0.85) }.
    .formula = accuracy = correctly classified / total
    .english = { "" }

profundidad = Depth
    .definition = The most questions that a point may have to answer before it reaches a leaf.
    .example = Depth 3 allows up to 2 · 2 · 2 = 8 leaves. The tree in the drawing has depth 2.
    .english = height

tamano-de-hoja = Smallest leaf
    .definition = The fewest training points that a leaf is allowed to have.
    .example = If the minimum is 5, the tree can’t spend a leaf on a single stray point.
    .english = minimum leaf size, minimum samples per leaf

subajuste = Underfitting
    .definition = The model is too simple for the shape of the data. It does badly on both training points and new ones.
    .example = A single cut to separate two moons. It is the left side of the error’s U.
    .english = { "" }

sobreajuste = Overfitting
    .definition = The model memorizes even the flukes in its examples. It does very well on them and clearly worse on new ones.
    .example = A leaf for every stray point. It is the right side of the U: the error on new points rises again.
    .english = fitting the noise

sesgo = Bias
    .definition = The error that a model repeats with any sample, because it is too simple.
    .example = Like darts that land close together, but far from the center. One-cut trees have it.
    .english = systematic error

varianza = Variance
    .definition = How much a model changes when it is trained on another sample of the same data.
    .example = Like darts scattered all around the center. Deep trees have it.
    .english = instability

bootstrap = Bootstrap
    .definition = A sample drawn at random with replacement, the same size as the data. Some points are repeated and, on average, just over a third are left out.
    .example = From A, B, C, D you might draw B, D, B, A, leaving out C. With 44 points, the average share left out is (1 − 1/44)⁴⁴ = { DECIMAL(0.364) }.
    .formula = share left out = (1 − 1/<i>n</i>)<sup><i>n</i></sup>, which approaches 1/<i>e</i>
    .english = bootstrap sample, resample

reposicion = With replacement
    .definition = Putting each point back in the bag before drawing the next, so that it can come up again.
    .example = Without replacement, drawing 44 out of 44 would always give the same points, and always the same tree.
    .english = { "" }

bagging = Bagging
    .definition = Training each tree on its own bootstrap sample and having them vote. Since they go wrong in different places, the vote reduces variance.
    .example = Five trees say coral, ink, coral, coral and ink: coral wins, 3 to 2.
    .english = bootstrap aggregating

ensamble = Ensemble
    .definition = A team of models that give a single answer, by voting or by adding up.
    .example = If three trees each score { PERCENT(0.7) } and make their mistakes independently, their vote scores { DECIMAL(0.7, places: 1) }³ + 3 · { DECIMAL(0.7, places: 1) }² · { DECIMAL(0.3, places: 1) } = { PERCENT(0.784, places: 1) }.
    .english = committee

fuera-de-bolsa = Out-of-bag
    .definition = A point is out-of-bag for the trees whose samples left it out. It is new to them, so letting only them vote gives validation with no data set aside.
    .example = Out of 100 trees, about 37 haven’t seen a given point. They are its jury.
    .english = OOB

bosque-aleatorio = Random forest
    .definition = Bagging with one more random draw: at each cut, the tree may choose among only a few columns. That makes the trees less alike.
    .example = If a cut doesn’t draw the best column, it has to ask about another.
    .english = random decision forest

max-features = Columns per cut
    .definition = How many columns are drawn for each cut in a forest. With all of them, the forest is plain bagging.
    .example = For classifying, the usual choice is the square root: 3 out of 9 columns.
    .english = features per split, mtry

regresion = Regression
    .definition = Predicting a number instead of a class. Each leaf answers with the mean of its points.
    .example = A leaf with the values 2, 3 and 7 predicts (2 + 3 + 7)/3 = 4.
    .english = { "" }

residuo = Residual
    .definition = What must be added to a prediction to make it right. It is positive if the prediction is too low, and negative if it is too high.
    .example = If the actual value is 7 and you predict 4, the residual is 7 − 4 = 3.
    .formula = residual = actual − predicted
    .english = prediction error

mse = Mean squared error (MSE)
    .definition = The mean of the squared residuals. Big misses count for much more than small ones.
    .example = With residuals −2, −1 and 3: (2² + 1² + 3²)/3 = { DECIMAL(4.67, places: 2) }.
    .formula = MSE = (<i>r</i><sub>1</sub>² + <i>r</i><sub>2</sub>² + … + <i>r</i><sub><i>n</i></sub>²) / <i>n</i>
    .english = squared error loss, L2 loss

boosting = Boosting
    .definition = A chain of small trees. Each learns what the earlier ones still get wrong, and their answers are added up. It mainly reduces bias.
    .example = The actual value is 10. The first tree says 7, the second adds 2, and the third adds { DECIMAL(0.5, places: 1) }: 7 + 2 + { DECIMAL(0.5, places: 1) } = { DECIMAL(9.5, places: 1) }.
    .english = boosted trees

tocon = Stump
    .definition = A tree with a single cut: one question and two leaves.
    .example = When it predicts a number, it is a step.
    .english = decision stump

tasa-de-aprendizaje = Learning rate
    .definition = The share of each correction that is applied. A small rate needs more rounds, but each tree can do less harm.
    .example = The chain predicts 7 and the new tree says to add 2. With a rate of { DECIMAL(0.1, places: 1) }: 7 + { DECIMAL(0.1, places: 1) } · 2 = { DECIMAL(7.2, places: 1) }.
    .formula = new prediction = previous + rate · tree
    .english = shrinkage, step size

gradient-boosting = Gradient boosting
    .definition = Boosting in which each tree learns the direction in which the error falls fastest. With MSE, that direction is exactly the residual.
    .example = Like walking down a mountain in fog: you check the slope, take a step, and check again.
    .formula = the slope of ½ (actual − predicted)², as the prediction moves, is −residual
    .english = gradient-boosted trees, GBM

parada-temprana = Early stopping
    .definition = Adding no more trees once the error on new points stops falling.
    .example = You stop at the bottom of the U, even though the training error could keep falling.
    .english = { "" }

softmax = Softmax
    .definition = It turns the classes’ scores into probabilities that add up to 1. Only the differences between scores matter.
    .example = With scores 2, 1 and 0, the first class gets e²/(e² + e + 1) = { DECIMAL(0.665) }.
    .formula = <i>p</i><sub><i>k</i></sub> = <i>e</i><sup><i>s</i><sub><i>k</i></sub></sup> / (<i>e</i><sup><i>s</i><sub>1</sub></sup> + <i>e</i><sup><i>s</i><sub>2</sub></sup> + …)
    .english = normalized exponential

log-odds = Log-odds
    .definition = The logarithm of how many times as likely one class is as the other. It can be any number, so corrections can be added to it.
    .example = { PERCENT(0.75) } against { PERCENT(0.25) } is 3 to 1: ln({ DECIMAL(0.75, places: 2) }/{ DECIMAL(0.25, places: 2) }) = { DECIMAL(1.10, places: 2) }. A tie gives 0.
    .formula = log-odds = ln(<i>p</i> / (1 − <i>p</i>))
    .english = logit

histogramas = Histogram-based boosting
    .definition = It groups each column’s values into a few bins, and tries thresholds only between bins. This is how XGBoost and LightGBM work.
    .example = A million different values, in 255 bins, leave 254 thresholds to try.
    .english = histogram gradient boosting

probabilidad-de-hoja = Leaf probability
    .definition = The share of a leaf’s training rows that are in each class. With few rows, it is not very reliable.
    .example = If 30 of the 40 passengers in a leaf survived: 30/40 = { PERCENT(0.75) }.
    .english = class probability

validacion-cruzada = Cross-validation
    .definition = Dealing the rows into several groups, called folds. Each fold takes a turn as the validation set while the model trains on the rest; then the scores are averaged.
    .example = With 5 folds you train 5 times, and each row is used once for validation.
    .english = k-fold cross-validation, CV

prueba = Test set
    .definition = Rows that are set aside at the start and looked at just once, after the model has been chosen.
    .example = If you look at the test set, switch models and look again, its score is already optimistic.
    .english = held-out set

importancia-por-permutacion = Permutation importance
    .definition = How much accuracy is lost when a column is shuffled. It tells you what the model relies on, not what causes what.
    .example = If accuracy falls from { PERCENT(0.82) } to { PERCENT(0.64) }, the column’s importance is 82 − 64 = 18 percentage points.
    .formula = importance = accuracy − accuracy with the column shuffled
    .english = mean decrease in accuracy

importancia-gini = Gini importance
    .definition = The share of all the gain that comes from one column’s cuts. It is measured in training, and favors columns with many different values.
    .example = A column of random numbers can rank near the top: it offers many thresholds to memorize with.
    .english = impurity-based importance, mean decrease in impurity (MDI)

poda = Pruning
    .definition = Letting the tree grow, then removing the branches that help little. Each leaf pays a price, α: the higher it is, the smaller the tree ends up.
    .example = A branch with 3 cuts lowers the tree’s Gini by { DECIMAL(0.012) }, which is { DECIMAL(0.012) }/3 = { DECIMAL(0.004) } per cut. With α = { DECIMAL(0.005) }, it goes.
    .formula = cost = the tree’s Gini + α · leaves
    .english = cost-complexity pruning, weakest-link pruning

matriz-de-confusion = Confusion matrix
    .definition = A table with a row for each actual class and a column for each predicted class. The diagonal holds the right answers; the rest shows what is mistaken for what.
    .example = A 12 in the row “good” and the column “ordinary” means 12 good wines that the model called ordinary.
    .english = error matrix

sensibilidad = Recall
    .definition = Of the cases that belong to a class, the share that the model finds.
    .example = There are 20 good wines and the model finds 8: 8/20 = { PERCENT(0.4) }.
    .formula = recall = right answers for the class / cases in the class
    .english = sensitivity, true positive rate

precision = Precision
    .definition = Of the times that the model predicts a class, the share in which it is right.
    .example = It says “good” 10 times and is right 8 times: 8/10 = { PERCENT(0.8) }.
    .formula = precision = right answers for the class / times it predicts the class
    .english = positive predictive value

r2 = R²
    .definition = How much of the error of always predicting the mean the model removes. It is 1 if the model is perfect, 0 if it is no better than the mean, and negative if it is worse.
    .example = The mean has an MSE of 50 and the model has 10: 1 − 10/50 = { DECIMAL(0.8, places: 1) }.
    .formula = R² = 1 − the model’s MSE / the mean’s MSE
    .english = coefficient of determination
